//! The one place where saved bytes become text: UTF-8, UTF-16, Shift_JIS or
//! Windows' Western encoding, with or without a byte-order mark.
//!
//! A general detector needs more text than a name or a hand has. chardetng takes
//! 山田 for Polish, or with a hint Müller for Japanese, and knows no UTF-16.

pub use encoding_rs::{Decoder, UTF_8};
use encoding_rs::{Encoding, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a whole file, with Unix line ends and no byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding(bytes).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The encoding of text that starts with `sample`. Its decoder lets a byte-order
/// mark overrule it.
pub fn encoding(sample: &[u8]) -> &'static Encoding {
    // The high byte of an ASCII character, of kana, or of a half- or full-width form.
    let usual = |high: usize| {
        let units = sample.chunks_exact(2);
        units
            .filter(|unit| matches!(unit[high], 0 | 0x30 | 0xff))
            .count()
    };
    let (big, little) = (usual(0), usual(1));
    let is_utf_16 = sample.iter().any(|&byte| byte < 3) && big.abs_diff(little) * 8 >= sample.len()
        || !sample.is_ascii() && big.max(little) * 2 == sample.len();
    // A stray byte, or the sample's cut end, does not make it another encoding.
    let pieces = sample.utf8_chunks();
    let (good, bad) = pieces.fold((0, 0), |(good, bad), piece| {
        let wide = piece.valid().chars().filter(|c| !c.is_ascii()).count();
        (good + wide, bad + usize::from(!piece.invalid().is_empty()))
    });
    match () {
        () if is_utf_16 && big > little => UTF_16BE,
        () if is_utf_16 => UTF_16LE,
        () if good >= 2 * bad => UTF_8,
        () if is_japanese(sample) => SHIFT_JIS,
        () => WINDOWS_1252,
    }
}

/// An accented letter or a curly quote, with its neighbour, can pass for a kanji.
/// So we also want kana, or bytes that Western text seldom has or seldom doubles.
fn is_japanese(sample: &[u8]) -> bool {
    let (text, _) = SHIFT_JIS.decode_without_bom_handling(sample);
    let has_kana = text.contains(|c| ('\u{3000}'..='\u{30ff}').contains(&c));
    let is_seldom = |byte: &u8| matches!(byte, 0x81..=0x84 | 0x86..=0x90 | 0x98..=0x9f);
    let is_doubled = sample.windows(2).any(|two| two[0] & two[1] >= 0x80);
    let is_sound = !text.trim_end_matches('\u{fffd}').contains('\u{fffd}');
    is_sound && (has_kana || is_doubled || sample.iter().any(is_seldom))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_alike() {
        let japanese = "// 勝ちです\nfn a() {}\n|// 勝敗判定\n|// 全校\n|山田.rs|紙\n|ｸﾞｰ､ﾊﾟｰ|グー、パー|名前,手\n";
        let western = "// it’s é\n|// déjà vu\n|Müller|José|0,0,0,0,é\n";
        for (old, texts) in [(SHIFT_JIS, japanese), (WINDOWS_1252, western)] {
            for text in texts.split('|') {
                let typed = text.replace('\n', "\r\n");
                let mut saved = vec![old.encode(&typed).0.into_owned()];
                for text in [format!("\u{feff}{typed}"), typed] {
                    saved.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                    saved.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
                    saved.push(text.into());
                }
                for bytes in saved {
                    assert_eq!(decode(&bytes), text, "{bytes:x?}");
                }
            }
        }
    }

    #[test]
    fn a_stray_byte_spoils_one_character() {
        let bytes = ["グー ".as_bytes(), b"\xff", " パー".as_bytes()].concat();
        assert_eq!(decode(&bytes), "グー \u{fffd} パー");
    }
}
