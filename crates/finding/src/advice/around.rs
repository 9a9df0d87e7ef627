//! Questions about the code around the mark that no pattern can ask.

use super::place::Place;

impl Place<'_> {
    /// The marked line, without its comments and texts.
    pub fn line(&self) -> &str {
        let Some(token) = self.tokens.get(self.marked.start) else {
            return "";
        };
        let start = self.stripped[..token.start]
            .rfind('\n')
            .map_or(0, |at| at + 1);
        self.stripped[start..]
            .split('\n')
            .next()
            .unwrap_or_default()
    }

    /// The tokens before the mark, the nearest first, without what is in closed braces.
    fn outwards(&self) -> impl Iterator<Item = &str> {
        let mut depth = 0;
        let before = (0..self.marked.start).rev().map(|index| self.token(index));
        before.filter(move |&token| {
            let is_inside = depth > 0;
            depth = (depth + i32::from(token == "}") - i32::from(token == "{")).max(0);
            !is_inside
        })
    }

    /// The keyword whose braces the mark is directly in.
    pub fn block_keyword(&self) -> &str {
        let mut head = self.outwards().skip_while(|&token| token != "{").skip(1);
        let starts = "{ } ; => else enum fn for if impl loop match struct while";
        head.find(|&token| starts.split(' ').any(|it| it == token))
            .unwrap_or_default()
    }

    pub fn is_in_signature(&self) -> bool {
        self.outwards()
            .find(|&token| matches!(token, "fn" | "{" | ";"))
            == Some("fn")
    }

    /// Whether the function that the mark is in has no `->`.
    pub fn gives_nothing(&self) -> bool {
        self.outwards().find(|&token| matches!(token, "fn" | "->")) == Some("fn")
    }

    /// Whether a `_` arm stands above the mark in its `match`.
    pub fn is_below_wildcard(&self) -> bool {
        let arms = Vec::from_iter(self.outwards().take_while(|&token| token != "{"));
        arms.windows(2).any(|two| two == ["=>", "_"])
    }

    /// Whether `word` comes straight after a `}`, later in the marked function.
    pub fn is_followed_by(&self, word: &str) -> bool {
        let mut rest =
            (self.marked.start..self.tokens.len()).take_while(|&at| self.token(at) != "fn");
        rest.any(|at| self.token(at) == "}" && self.token(at + 1) == word)
    }

    /// Whether some text runs on past what looks like the end of a line of code.
    /// `N` is then that line's number.
    pub fn has_open_quote(&mut self) -> bool {
        let mut lines = self
            .stripped
            .split('\n')
            .zip(self.code.split('\n'))
            .zip(1..);
        let odd = lines.find(|((stripped, _), _)| stripped.matches('"').count() % 2 == 1);
        let never_ends = self.stripped.matches('"').count() % 2 == 1;
        odd.filter(|((_, line), _)| never_ends || line.trim_end().ends_with([';', ')', ',', '{']))
            .map(|(_, number): (_, usize)| number.to_string())
            .is_some_and(|number| self.bind("N", &number))
    }

    /// Whether the marked line ends as Python's `half = n // 2` does.
    pub fn is_number_in_comment(&self) -> bool {
        let before = self.tokens.get(self.marked.start.wrapping_sub(1));
        let rest = before.and_then(|token| self.code[token.end..].lines().next());
        let comment = rest
            .and_then(|rest| rest.split_once("//"))
            .unwrap_or_default()
            .1;
        let number = comment.trim_matches([' ', ')', ';']);
        !number.is_empty() && number.bytes().all(|it| it.is_ascii_digit())
    }
}
