//! Tokens, keys and codes.

use anyhow::Result;

/// Groups of three characters, none of which looks like another. Each group has
/// 14 random bits.
pub fn secret(groups: usize) -> Result<String> {
    const SIGNS: &[u8] = b"ACDEFGHJKLMNPQRTUVWXY34679";
    let sign = |_| Ok(char::from(SIGNS[getrandom::u32()? as usize % SIGNS.len()]));
    let groups = (0..groups).map(|_| (0..3).map(sign).collect::<Result<String>>());
    Ok(groups.collect::<Result<Vec<_>>>()?.join("-"))
}

/// Whatever its case and dashes. Every sign is compared, so the time taken gives none away.
pub fn is_secret(given: &str, secret: &str) -> bool {
    let [given, secret] = [given, secret].map(|text| {
        let signs = text.bytes().filter(u8::is_ascii_alphanumeric);
        Vec::from_iter(signs.map(|sign| sign.to_ascii_uppercase()))
    });
    let differences = given.iter().zip(&secret).map(|(a, b)| a ^ b);
    given.len() == secret.len() && differences.fold(0, |all, one| all | one) == 0
}
