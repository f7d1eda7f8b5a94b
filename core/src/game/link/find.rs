//! Finds the links in a text, such as a message from a chat.

use super::Link;
use super::frame::MARK;
use crate::game::ReadError;

/// Each link in `text`, in its order, and the text without them. One within a comment or a tag is
/// only part of that.
pub(crate) fn find(text: &str) -> (Vec<Result<Link, ReadError>>, String) {
    let (mut links, mut rest) = (Vec::new(), String::new());
    let mut last_brackets = ['}', ']'];
    for word in text.split_inclusive(char::is_whitespace) {
        let (before, fragment) = split(word).unwrap_or((word, ""));
        note_brackets(before, &mut last_brackets);
        if fragment.is_empty() || last_brackets != ['}', ']'] {
            rest.push_str(word);
        } else {
            links.push(Link::read(fragment));
            rest.push_str(&word[word.trim_end().len()..]);
        }
        note_brackets(&word[before.len()..], &mut last_brackets);
    }
    (links, rest)
}

fn note_brackets(text: &str, last: &mut [char; 2]) {
    for (last, pair) in last.iter_mut().zip([['{', '}'], ['[', ']']]) {
        *last = text.chars().rfind(|c| pair.contains(c)).unwrap_or(*last);
    }
}

/// What stands before the last fragment in `word`, and that fragment. A chat that sends its links
/// through a page of its own escapes the `#`.
fn split(word: &str) -> Option<(&str, &str)> {
    word.rmatch_indices(MARK).find_map(|(at, _)| {
        let (before, from_mark) = word.split_at(at);
        let version = &from_mark[MARK.len()..];
        let after_version = version.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_start = (before.ends_with('#') || before.ends_with("%23"))
            && after_version.len() < version.len()
            && !after_version.starts_with(char::is_alphanumeric);
        let is_in_fragment = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        is_start.then(|| Some((before, from_mark.split(|c| !is_in_fragment(c)).next()?)))?
    })
}
