//! Reading text a piece at a time, whichever way it was saved.

use std::io::{self, BufRead, BufReader, Read};

use janken_text::{Decoder, UTF_8};

/// The most bytes to read at once.
const CHUNK: usize = 1 << 16;
/// The most bytes of a line to wait for before choosing an encoding.
const SAMPLE: u64 = 1 << 10;

/// It never waits for more than a line, so that a game can answer each hand as
/// it comes.
pub struct Text<R> {
    input: BufReader<R>,
    /// `None` while all has been ASCII, which tells nothing.
    decoder: Option<Decoder>,
}

impl<R: Read> Text<R> {
    /// Text in an encoding that has to be worked out.
    pub fn saved(input: R) -> Self {
        Text {
            input: BufReader::with_capacity(CHUNK, input),
            decoder: None,
        }
    }

    /// Text known to be UTF-8, so that a stray byte cannot change the encoding.
    pub fn typed(input: R) -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Text {
            decoder,
            ..Text::saved(input)
        }
    }

    /// Adds the next piece to `text`, and says whether more may follow.
    pub fn read(&mut self, text: &mut String) -> io::Result<bool> {
        let mut bytes = Vec::new();
        if self.decoder.is_none() {
            let mut line = (&mut self.input).take(SAMPLE);
            line.read_until(b'\n', &mut bytes)?;
        } else {
            self.input.fill_buf()?;
        }
        bytes.extend(self.input.buffer());
        self.input.consume(self.input.buffer().len());

        let is_plain = || bytes.is_ascii() && !bytes.contains(&0) && !bytes.contains(&1);
        if self.decoder.is_none() && is_plain() {
            text.push_str(&String::from_utf8_lossy(&bytes));
        } else {
            let choose = || janken_text::encoding(&bytes).new_decoder();
            let decoder = self.decoder.get_or_insert_with(choose);
            text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            // A byte that makes no sense becomes U+FFFD, and so spoils its word.
            _ = decoder.decode_to_string(&bytes, text, bytes.is_empty());
        }
        Ok(!bytes.is_empty())
    }
}
