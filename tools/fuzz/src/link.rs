//! A link's reader. The input is the fragment without its checksum, which no fuzzer would guess.

use coganh_core::game::Record;
use siphasher::sip::SipHasher13;

use crate::text;

pub(crate) fn sealed(bytes: &[u8]) {
    let check = format!(".{:08x}", SipHasher13::new().hash(bytes) as u32);
    let link = [b"#", bytes, check.as_bytes()].concat();
    text::game(&link);
    for record in Record::read_all(&link, None).into_iter().flatten() {
        assert_eq!(record.link(None).parse::<Record>().unwrap().game, record.game);
    }
}
