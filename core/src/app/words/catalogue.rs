//! What the build script has found in `locales/`.

// `LOCALES`, each a tag and its Fluent source; the index of `ENGLISH` among them; and `SIGNATURES`,
// each an id and its variables, by rising id.
include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

pub(super) const LANGUAGES: usize = LOCALES.len();
pub(super) const FALLBACK: usize = ENGLISH;

/// The tag and the Fluent source of the language with this index.
pub(super) fn locale(index: usize) -> (&'static str, &'static str) {
    LOCALES[index]
}

/// A message that English has, by its place in `SIGNATURES`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Message(u16);

impl Message {
    /// The message whose id is `parts` in a row, and which takes just these `variables`. Call it in
    /// a constant: a mistake then does not compile.
    pub(crate) const fn new(parts: &[&str], variables: &[&str]) -> Self {
        let Some(place) = find(parts) else { panic!("locales/en has no such message") };
        let expected = SIGNATURES[place].1;
        assert!(
            covers(expected, variables) && covers(variables, expected),
            "the message takes other variables"
        );
        Self(place as u16)
    }

    /// As the sources in `LOCALES` name it.
    pub(super) fn id(self) -> String {
        format!("m{}", self.0)
    }
}

const fn find(parts: &[&str]) -> Option<usize> {
    let (mut start, mut end) = (0, SIGNATURES.len());
    while start < end {
        let middle = start.midpoint(end);
        match compare(parts, SIGNATURES[middle].0) {
            ..0 => end = middle,
            0 => return Some(middle),
            1.. => start = middle + 1,
        }
    }
    None
}

/// Negative if `parts` in a row sort before `text`, and positive if after it.
const fn compare(mut parts: &[&str], text: &str) -> i32 {
    let mut text = text.as_bytes();
    while let [part, later @ ..] = parts {
        let mut part = part.as_bytes();
        while let [byte, more @ ..] = part {
            match text {
                [] => return 1,
                [other, rest @ ..] if *other == *byte => (part, text) = (more, rest),
                [other, ..] => return *byte as i32 - *other as i32,
            }
        }
        parts = later;
    }
    -(text.len() as i32)
}

const fn covers(names: &[&str], wanted: &[&str]) -> bool {
    match wanted {
        [] => true,
        [first, rest @ ..] => contains(names, first) && covers(names, rest),
    }
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(&[first], wanted) == 0 || contains(rest, wanted),
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    #[test]
    fn every_message_is_found_by_its_parts() {
        for (place, &(id, variables)) in (0..).zip(SIGNATURES) {
            assert_eq!(Message::new(&[&id[..1], &id[1..]], variables), Message(place));
        }
    }

    #[test]
    fn a_wrong_id_or_variable_is_refused() {
        // `review-played` gets its `$side` from the message that it quotes.
        assert!(catch_unwind(|| Message::new(&["review-played"], &["side", "played"])).is_ok());
        let mistakes: [(&str, &[&str]); 5] = [
            ("leve", &["level"]),
            ("levels", &["level"]),
            ("level", &[]),
            ("level", &["level", "name"]),
            ("review-played", &["played"]),
        ];
        for (id, variables) in mistakes {
            assert!(catch_unwind(|| Message::new(&[id], variables)).is_err(), "{id} {variables:?}");
        }
    }
}
