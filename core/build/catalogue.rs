//! Gathers the languages in `locales/`, and lists the messages for the compiler to check.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{
    Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement,
};

use crate::Result;

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

pub(super) fn write() -> Result<()> {
    let locales = sorted(Path::new("locales"), Path::is_dir)?;
    let mut locales = locales.iter().map(|it| read(it)).collect::<Result<Vec<_>>>()?;
    // The game's own language leads the list that players choose from.
    locales.sort_by_key(|(tag, _)| tag != "vi");
    let english = locales.iter().position(|(tag, _)| tag == "en").ok_or("no locales/en")?;
    let originals = parse("en", &locales[english].1)?;
    for (tag, source) in &locales {
        check(tag, &parse(tag, source)?, &originals)?;
    }
    let signature = |(id, pattern)| (id, Vec::from_iter(variables(pattern, &originals)));
    let signatures = originals.iter().map(signature);
    let signatures: String =
        signatures.map(|(id, names)| format!("({id:?}, &{names:?}),\n")).collect();
    let ids = Vec::from_iter(originals.keys().copied());
    let locales = Vec::from_iter(locales.iter().map(|(tag, source)| (tag, numbered(source, &ids))));
    let code = format!(
        "static LOCALES: [(&str, &str); {}] = {locales:?};\n\
         const ENGLISH: usize = {english};\n\
         const SIGNATURES: &[(&str, &[&str])] = &[{signatures}];",
        locales.len()
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), code)?)
}

/// `source` as it ships: without comments, and with `m` and its place among the `ids` for each id.
/// The ids would otherwise stand in the program once for each language, and again where they are used.
fn numbered(source: &str, ids: &[&str]) -> String {
    let mut resource =
        fluent_syntax::parser::parse_runtime(source.to_owned()).expect("it has been parsed");
    let rename = |id: &mut Identifier<String>| {
        ids.binary_search(&&*id.name).into_iter().for_each(|place| id.name = format!("m{place}"));
    };
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            rename(&mut message.id);
            message.value.iter_mut().for_each(|pattern| visit_quoted(pattern, &rename));
        }
    }
    fluent_syntax::serializer::serialize(&resource)
}

/// Calls `visit` with the id of each message that `pattern` quotes.
fn visit_quoted(pattern: &mut Pattern<String>, visit: &impl Fn(&mut Identifier<String>)) {
    for element in &mut pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => visit(id),
            Expression::Inline(_) => {}
            Expression::Select { variants, .. } => {
                variants.iter_mut().for_each(|variant| visit_quoted(&mut variant.value, visit));
            }
        }
    }
}

fn sorted(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let paths = paths.collect::<io::Result<BTreeSet<_>>>()?;
    Ok(paths.into_iter().filter(|path| is_wanted(path)).collect())
}

/// A language's tag, and all its files as one text.
fn read(folder: &Path) -> Result<(String, String)> {
    let files = sorted(folder, |path| path.extension().is_some_and(|it| it == "ftl"))?;
    let sources = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
    Ok((folder.file_name().unwrap_or_default().display().to_string(), sources.join("\n")))
}

fn parse<'a>(tag: &str, source: &'a str) -> Result<Messages<'a>> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let entry = errors[0].slice.clone().and_then(|range| source[range].lines().next());
        format!("locales/{tag}: {} in `{}`", errors[0], entry.unwrap_or_default())
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = message.value
            && messages.insert(message.id.name, pattern).is_some()
        {
            return Err(format!("locales/{tag}: `{}` stands twice", message.id.name).into());
        }
    }
    Ok(messages)
}

/// A translation may lack messages, but can use only what the code passes.
fn check(tag: &str, messages: &Messages<'_>, originals: &Messages<'_>) -> Result<()> {
    for (id, pattern) in messages {
        let original = originals.get(id).ok_or(format!("locales/{tag}: English has no `{id}`"))?;
        let (used, passed) = (variables(pattern, messages), variables(original, originals));
        if let Some(name) = used.difference(&passed).next() {
            return Err(format!("locales/{tag}: `{id}` has no ${name} in English").into());
        }
    }
    Ok(())
}

/// Those of `pattern`, and of the messages that it quotes.
fn variables<'a>(pattern: &Pattern<&'a str>, all: &Messages<'a>) -> BTreeSet<&'a str> {
    let inline = |expression: &InlineExpression<&'a str>| match expression {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name]),
        InlineExpression::MessageReference { id, .. } => {
            all.get(id.name).map(|quoted| variables(quoted, all)).unwrap_or_default()
        }
        _ => BTreeSet::new(),
    };
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(expression) => names.extend(inline(expression)),
            Expression::Select { selector, variants } => {
                names.extend(inline(selector));
                names.extend(variants.iter().flat_map(|it| variables(&it.value, all)));
            }
        }
    }
    names
}
