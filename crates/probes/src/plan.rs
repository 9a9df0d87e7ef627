//! What each probe means, for whoever replays its reports.

use std::ops::Range;

/// Some bytes of the code.
pub type Span = Range<usize>;

/// Code with probes, and what each of them means.
pub struct Plan {
    pub code: String,
    pub probed: String,
    /// By the number that each probe reports.
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
}

impl Plan {
    /// The line of a byte, counted from 1.
    pub fn line(&self, at: usize) -> usize {
        1 + self.code[..at].matches('\n').count()
    }
}

/// One binding of a name. Each field of `self` counts as a variable too.
#[derive(Default)]
pub struct Variable {
    pub name: String,
    /// Whether the code works on its bits.
    pub is_mask: bool,
    /// The variable that it has a `&mut` loan of, and whether of the whole.
    pub borrows: Option<(usize, bool)>,
    pub(crate) can_change: bool,
    /// Whether it is a `&mut`, which is not given away by being passed on.
    pub(crate) is_loan: bool,
    pub(crate) was_lent: bool,
    /// The list that a `for` takes it from.
    pub(crate) list: Option<usize>,
}

/// A probe. It reports the value of its kind, if that has one, and then `sets`.
pub struct Site {
    pub kind: Kind,
    /// What to light.
    pub span: Span,
    /// The expression that it acts on. A value's is itself, with any brackets.
    pub subject: Operand,
    pub sets: Vec<usize>,
    /// The variables that can be named here, the oldest first.
    pub visible: Vec<usize>,
    /// How many loops of its function are round it.
    pub loops: usize,
    /// How many blocks and closures are round it.
    pub nesting: usize,
}

#[derive(Clone, Default)]
pub struct Operand {
    pub span: Span,
    /// If it is nothing but a variable.
    pub variable: Option<usize>,
}

pub struct Operator {
    pub sign: &'static str,
    pub operands: [Operand; 2],
}

pub enum Kind {
    /// A function of this name begins.
    Call(String),
    Leave,
    /// Has the value.
    Return,
    /// Has the value of a call, an index or an operator.
    Value(Option<Operator>),
    /// Has the value. It is a step only if it made a number of something else.
    Cast,
    /// Has a list that is no variable, and is about to be indexed.
    List,
    /// Has an index into the subject.
    Position,
    /// A method is about to be called whose panics name no line of the reader's.
    Attempt,
    /// Variables that were lent out are about to be used again.
    Refresh,
    /// A `let`, or a closure's arguments. `let b = a;` has whether that gives `a` away.
    Bind,
    /// An assignment, with the operator of one such as `+=`.
    Assign(Option<Operator>),
    /// One way out of an `if` or a `match`.
    Branch {
        test: Test,
        taken: Option<Span>,
        skipped: Vec<Span>,
    },
    /// Has the turn's number. A `for` may be going through a variable.
    Turn {
        list: Option<usize>,
    },
    /// Has how many turns there were.
    LoopEnd,
    /// Has the value, if it gives one.
    Break,
    Continue,
    /// Has the text, without the line end of a `println!`.
    Print {
        ends_line: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    /// An `if`, and whether its condition held.
    If(bool),
    /// An `if let`, and whether its pattern fitted.
    IfLet(bool),
    Arm,
}
