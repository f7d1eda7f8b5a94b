//! Exporting and importing everything.

use crate::app::model::{Backup, Restored};
use crate::app::page::{Button, Context, Page, Row, Sheet, Ui, View, gesture, on};
use crate::app::paint::Icon;
use crate::app::platform::Safari;
use crate::app::route::Route;
use crate::app::seam::{Block, Effect};
use crate::app::store::{Document, OpenError};
use crate::app::words::Language;
use crate::game::decode;

/// Room for some 30,000 games.
const MOST_MEGABYTES: u32 = 20;
const MOST_BYTES: u32 = MOST_MEGABYTES * 1_000_000;

#[derive(Default)]
pub(crate) struct BackupPage {
    /// The name of the file that was exported.
    exported: Option<String>,
    /// A backup from another app, which may be someone else's.
    offered: Option<Box<Backup>>,
}

impl Page for BackupPage {
    fn route(&self) -> Route {
        Route::Backup
    }

    fn open_file(&mut self, cx: &mut Context, bytes: &[u8]) {
        match read(bytes, cx.language()) {
            Ok(backup) => cx.with_all_games(|cx| import(backup, cx)),
            Err(reason) => cx.navigation.notify(t!(cx, "not-imported"), reason),
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.offered = cx.shared_backup.take().or(self.offered.take());
    }

    fn file_not_saved(&mut self) {
        self.exported = None;
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let export = on("export", Self::export);
        let import = gesture("import", Effect::PickFile { max_bytes: MOST_BYTES + 1 });
        let mut view = View::new("backup", t!(ui, "backup"));
        view.extend(match ui.platform.safari() {
            None => vec![],
            Some(Safari::Tab) => {
                vec![
                    Block::heading(t!(ui, "safari-install")),
                    Block::body(t!(ui, "safari-install-text")),
                ]
            }
            Some(Safari::HomeScreen) => {
                vec![
                    Block::heading(t!(ui, "safari-bring")),
                    Block::body(t!(ui, "safari-bring-text")),
                ]
            }
        });
        view.add(Block::body(t!(ui, "backup-text")));
        view.break_column();
        let exported = self.exported.as_ref().map(|name| t!(ui, "exported", file = name));
        view.add(Row::button(export, Icon::Upload, t!(ui, "export"), ui).subtitle(exported));
        view.add(Row::button(import, Icon::Download, t!(ui, "import"), ui));
        view.add(Block::caption(t!(ui, "backup-caution")));
        view.sheet = self.offered.is_some().then(|| question(ui.language));
        view
    }
}

fn question(language: Language) -> Sheet<BackupPage> {
    let accept = on("import-shared", |page: &mut BackupPage, cx| {
        if let Some(backup) = page.offered.take() {
            cx.with_all_games(|cx| import(*backup, cx));
        }
    });
    Sheet::new(t!(language, "import-question"), |page: &mut BackupPage| page.offered = None)
        .part(Block::body(t!(language, "import-question-text")))
        .cancel(t!(language, "cancel"))
        .button(Button::new(accept, t!(language, "import-accept")).primary())
}

/// Offers to import what another app has shared, and tells whether that was meant as a backup.
pub(crate) fn open_backup(bytes: &[u8], text: &str, cx: &mut Context) -> bool {
    let start = text.trim_start().strip_prefix('{').map(str::trim_start);
    let is_backup =
        start.is_some_and(|it| it.starts_with("\"version\"") || it.starts_with("\"data\""));
    match is_backup.then(|| read(bytes, cx.language())) {
        Some(Ok(backup)) => {
            cx.shared_backup = Some(Box::new(backup));
            cx.navigation.go(Route::Backup);
        }
        Some(Err(reason)) => cx.navigation.notify(t!(cx, "not-imported"), reason),
        None => {}
    }
    is_backup
}

impl BackupPage {
    fn export(&mut self, cx: &mut Context) {
        let name = self.exported.insert(format!("coganh-{}.json", cx.platform.today())).clone();
        cx.with_all_games(|cx| {
            cx.feedback.announce(t!(cx, "exported", file = &name));
            cx.feedback.perform(Effect::SaveFile { name, text: Backup::of(&mut cx.model).seal() });
        });
    }
}

fn import(backup: Backup, cx: &mut Context) {
    let Restored { games, spare_draft, left_out } = backup.restore(&mut cx.model);
    let mut news = vec![t!(cx, "imported-games", count = games.gained)];
    news.extend(games.has_moved_on.then(|| t!(cx, "imported-further")));
    news.extend(games.is_filed.then(|| t!(cx, "imported-unfinished")));
    news.extend(spare_draft.map(|it| t!(cx, "imported-draft", position = it.to_string())));
    news.extend((left_out > 0).then(|| t!(cx, "imported-no-room", count = left_out)));
    cx.navigation.notify(t!(cx, "imported"), news.join("\n\n"));
}

fn read(bytes: &[u8], language: Language) -> Result<Backup, String> {
    if bytes.len() > MOST_BYTES as usize {
        return Err(t!(language, "backup-too-large", megabytes = MOST_MEGABYTES));
    }
    let text = decode(bytes).ok_or_else(|| t!(language, "read-encoding"))?;
    Backup::open(text.as_bytes()).map_err(|error| match error {
        OpenError::Newer => t!(language, "backup-newer"),
        _ if !text.trim_start().starts_with('{') => t!(language, "backup-foreign"),
        OpenError::CutShort => t!(language, "backup-cut"),
        OpenError::Damaged => t!(language, "backup-damaged"),
    })
}
