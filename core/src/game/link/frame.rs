//! What every fragment has round its fields: the version and the kind first, and a checksum last.

use siphasher::sip::SipHasher13;

use crate::game::ReadError;

/// A fragment starts with this, and the version.
pub(super) const MARK: &str = "cg";
const VERSION: &str = "1";
const CHECK_DIGITS: usize = 8;

/// Knowing these is what tells a link that was cut short from one that was changed.
const FIELDS: [(&str, usize); 4] = [("g", 6), ("t", 8), ("p", 1), ("s", 1)];

fn check(content: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", SipHasher13::new().hash(content.as_bytes()) as u32)
}

pub(super) fn close(kind: &str, fields: &[String]) -> String {
    let content = format!("{MARK}{VERSION}.{kind}.{}", fields.join("."));
    format!("{content}.{}", check(&content))
}

/// The kind, and then the fields. What follows the checksum, such as a full stop, is not the link's.
pub(super) fn open(fragment: &str) -> Result<Vec<&str>, ReadError> {
    let mut parts = fragment.split('.');
    let mut next = || parts.next().ok_or(ReadError::LinkCutShort);
    let (mark, kind) = (next()?, next()?);
    if mark.strip_prefix(MARK) != Some(VERSION) {
        return Err(ReadError::LinkTooNew);
    }
    let unknown = if kind.is_empty() { ReadError::LinkCutShort } else { ReadError::LinkTooNew };
    let &(_, count) = FIELDS.iter().find(|(known, _)| *known == kind).ok_or(unknown)?;
    let mut content = vec![kind];
    for _ in 0..count {
        content.push(next()?);
    }
    let given = next()?.get(..CHECK_DIGITS).ok_or(ReadError::LinkCutShort)?;
    let is_whole = given == check(&format!("{mark}.{}", content.join(".")));
    is_whole.then_some(content).ok_or(ReadError::LinkDamaged)
}
