//! Programs that compile: warnings that name the bug, then panics, then answers
//! that are wrong in a well-known way.

use super::names::is_nearly_variant;
use super::place::Place;
use super::row::Sign::{self, Anywhere, At, FunctionHas, Not, Or, Said, Test};
use super::row::{Slip, slip};

/// What is said of a number that has only noughts and ones.
pub const LIKE_BITS: &str = "a number like bits";

/// Whether the number `N` meets a sign for bits, or a variable that does.
fn is_among_bits(place: &mut Place) -> bool {
    let is_mask = "M |= | M &= | M & | & M | M = X << | M >>";
    place
        .name("N")
        .is_some_and(|digits| digits.starts_with('0'))
        || place.said("literal out of range for `u8`")
        || place.at("&@ | |=@ | &=@ | @N & | fold(@N, |X| Y &")
        || place.at("M ==@ | M !=@ | M: T =@ | M =@") && place.anywhere(is_mask)
        || place.at("@N =>") && place.above("match M") && place.anywhere(is_mask)
}

/// A name in an arm that takes any value, and that is unused or used twice.
const IDLE_PATTERN: Sign = Or(
    &[
        Said("unused variable: `$N`"),
        At("@N => | (@N, X) => | , @N) => | Some(@N) =>"),
    ],
    &[Said(
        "variable `$N` is not bound in all patterns | identifier `$N` is bound more than once",
    )],
);

#[rustfmt::skip]
pub const ROWS: &[Slip] = &[
    slip("name-as-pattern", &[
        IDLE_PATTERN,
        FunctionHas("let N | let mut N | N: | for N | for &N | (N, X) = | , N) ="),
        Not(&At("Some(@")),
    ], || t!("A name in a pattern fits anything: it makes a new `{N}`, and does not look at yours. To compare with your `{N}`, use `if` and `==`.")),
    slip("spelt-pattern", &[IDLE_PATTERN, Test(is_nearly_variant), At("@N ==> {T}")],
        || t!("Rust takes `{N}` for a new name, which fits anything. Check the spelling and the capital.")),
    slip("not-binary", &[
        Said("a number like bits | literal out of range"),
        At("@N$ ==> 0b{N}"),
        Test(|place| place.name("N").is_some_and(|it| it.bytes().all(|digit| digit <= b'1'))),
        Test(is_among_bits),
    ], || t!("`{N}` is an ordinary number, counted in tens. If you mean bits, it needs `0b` in front.")),
    slip("unreachable-arm", &[
        Said("unreachable pattern"),
        Said("matches any value"),
        Not(&At("@_")),
        Test(|place| place.is_below_wildcard()),
    ], || t!("A `match` takes the first arm that fits, so an arm below `_` is never reached. Move it up.")),
    slip("two-equals", &[Said("unused comparison"), At("⏎@A == ==> {A} =")],
        || t!("`==` only compares. To store a value, write one `=`.")),
    slip("result-dropped", &[Said("unused return value | unused arithmetic | unused bitwise")],
        || t!("This line works out a value and throws it away, and changes nothing. To keep the value, store it with `=`.")),
    slip("shadow", &[
        Said("unused variable: `$N`"),
        Or(&[At("let @N = ==> {N} ="), FunctionHas("let mut N")], &[At("let @N ="), FunctionHas("let N = X;")]),
    ], || t!("This `let` makes a second `{N}`, which nothing reads. To change the one that you have, leave out the `let`.")),

    slip("negative-cast", &[Said("the index is 1844674407370955 | the index is 42949672")],
        || t!("That enormous index was a negative number before `as usize`. In Rust, `%` of a negative number is negative: add 3 first, or use `rem_euclid(3)`.")),
    slip("past-the-end", &[Said("index out of bounds | index (is")],
        || t!("A list's places are counted from 0, so the last is one less than its length. Check the number before you use it as an index.")),
    slip("below-zero", &[Said("attempt to subtract with overflow")],
        || t!("A type that starts with `u` cannot go below zero, not even half way through a calculation. Add before you subtract, or check first that you are not taking away more than you have.")),
    slip("shift-too-far", &[Said("attempt to shift")],
        || t!("The shift is as long as the type is wide, or longer. Shift a wider type, such as a `u128`, or shift less far.")),
    slip("overflow", &[Said("attempt to multiply with overflow | attempt to add with overflow | attempt to exponentiate with overflow")],
        || t!("The number grew too big for its type. Use a wider type, or a method such as `checked_pow`, which says when the answer does not fit.")),
    slip("by-zero", &[Said("attempt to divide by zero | divisor of zero")],
        || t!("Something was divided by zero. Think what the answer should be when there is nothing to count.")),
    slip("unwrap", &[Said("unwrap()` on")],
        || t!("`unwrap` panics when there is no value. Use a `match`, and say what should happen then.")),
    slip("empty-range", &[Said("cannot sample empty range")],
        || t!("The dice were asked for a number from an empty range. Has the list run out?")),

    slip("not-a-number", &[Said("you said NaN | you said inf")],
        || t!("An `f64` gives `inf` for a number too big to hold, and `NaN` for `inf / inf` or `0.0 / 0.0`. Keep the numbers small all the way through.")),
    slip("negative-remainder", &[Said("you said -"), Anywhere("(X - Y) %")],
        || t!("In Rust, unlike Python, `%` of a negative number is negative. `rem_euclid(3)` never is.")),
    slip("caret-power", &[Said("you said"), Anywhere("3 ^ | 2 ^")],
        || t!("In Rust `^` works on bits, and is no power. 2 to the power `n` is `1 << n`, and 3 to that power is `3_u64.pow(n)`.")),
    slip("whole-division", &[Said("you said 0.0"), Anywhere("(1 / | (2 /")],
        || t!("Dividing whole numbers drops the fraction, so `1 / 3` is 0. Make them `f64`s first: `1.0 / 3.0`, or `count as f64`.")),
];
