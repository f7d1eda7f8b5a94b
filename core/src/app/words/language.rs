//! The languages that the app speaks: one for each folder in `locales/`.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use once_cell::sync::OnceCell;

use super::catalogue::{FALLBACK, LANGUAGES, Message, locale};

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    const ENGLISH: Self = Self(FALLBACK);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES).map(Self)
    }

    /// The first of these `locales` that the app speaks, or else English.
    pub(crate) fn best_of<'a>(locales: impl IntoIterator<Item = &'a String>) -> Self {
        let spoken = |locale: &String| {
            let tag = locale.split(['-', '_', '.']).next()?;
            Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag))
        };
        locales.into_iter().find_map(spoken).unwrap_or(Self::ENGLISH)
    }

    pub(crate) fn tag(self) -> &'static str {
        locale(self.0).0
    }

    /// So that `t!` takes a language as it takes whatever has one.
    pub(crate) const fn language(self) -> Self {
        self
    }

    pub(crate) fn format(self, message: Message, variables: &[(&str, FluentValue<'_>)]) -> String {
        format_in(self.bundle(), message, variables)
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceCell<Bundle>; LANGUAGES] = [const { OnceCell::new() }; LANGUAGES];
        BUNDLES[self.0].get_or_init(|| bundle(locale(self.0)))
    }
}

fn bundle((tag, source): (&str, &str)) -> Bundle {
    let resource = FluentResource::try_new(source.into()).expect("the build has parsed it");
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // The marks that isolate a variable's direction would end up in shared text.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}

/// In English, if `bundle` lacks the message or one that it quotes.
fn format_in(bundle: &Bundle, message: Message, variables: &[(&str, FluentValue<'_>)]) -> String {
    let variables = FluentArgs::from_iter(variables.iter().cloned());
    let format = |bundle: &Bundle| {
        let (pattern, mut errors) = (bundle.get_message(&message.id())?.value()?, Vec::new());
        let text = bundle.format_pattern(pattern, Some(&variables), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    };
    let text = format(bundle).or_else(|| format(Language::ENGLISH.bundle()));
    text.expect("the compiler has checked the message against English")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_translation_lacks_is_said_in_english() {
        let played = Message::new(&["review-played"], &["side", "played"]);
        let [undo, side] =
            [Message::new(&["undo"], &[]), Message::new(&["side"], &["side"])].map(Message::id);
        let source = format!("{undo} = Zurück\n{} = {{ {side} }} zieht {{ $played }}", played.id());
        let german = bundle(("de", &source));
        let say = |id| format_in(&german, Message::new(&[id], &[]), &[]);
        assert_eq!([say("undo"), say("hint")], ["Zurück", "Hint"]);
        let variables = [("side", "red".into()), ("played", "c4c3".into())];
        assert_eq!(format_in(&german, played, &variables), "Red plays c4c3");
    }
}
