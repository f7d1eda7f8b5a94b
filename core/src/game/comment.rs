//! A comment, `{text}`, and the escapes that keep any text on one line and within its braces.

use super::characters::LINE_ENDS;

/// Each character, and what stands for it after a backslash.
const ESCAPES: [(char, char); 6] =
    [('\\', '\\'), ('\n', 'n'), ('{', '('), ('}', ')'), ('｛', '（'), ('｝', '）')];

/// `text` with one kind of line break, no other control character, and no space at its ends.
pub(super) fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        _ if LINE_ENDS.contains(&c) => '\n',
        _ if c.is_control() => ' ',
        _ => c,
    };
    String::from_iter(text.replace("\r\n", "\n").chars().map(plain)).trim().to_owned()
}

pub(super) fn escaped(text: &str) -> String {
    let mut written = String::new();
    for c in text.chars() {
        match ESCAPES.iter().find(|(plain, _)| *plain == c) {
            Some(&(_, sign)) => written.extend(['\\', sign]),
            None => written.push(c),
        }
    }
    written
}

/// A backslash that starts no escape stays.
pub(super) fn unescaped(written: &str) -> String {
    let (mut text, mut rest) = (String::new(), written.chars().peekable());
    while let Some(c) = rest.next() {
        let escape = ESCAPES.iter().find(|(_, sign)| c == '\\' && rest.next_if_eq(sign).is_some());
        text.push(escape.map_or(c, |&(plain, _)| plain));
    }
    text
}
