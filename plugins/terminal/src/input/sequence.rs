//! What one whole sequence of bytes means. terminput knows most; these are the rest.

use terminput::Event;

pub(super) const ESC: u8 = 0x1b;
pub(super) const PASTE_START: &[u8] = b"\x1b[200~";
pub(super) const PASTE_END: &[u8] = b"\x1b[201~";

/// Something that the terminal sent.
#[derive(PartialEq, Debug)]
pub(crate) enum Input {
    Event(Event),
    /// The answer to where the cursor is on the top row: its column, from 0.
    CursorColumn(u16),
    /// The answer to what kind of terminal it is.
    DeviceAttributes,
}

/// Whether no more bytes belong to this sequence or character.
pub(super) fn is_whole(bytes: &[u8]) -> bool {
    match *bytes {
        [ESC] | [ESC, ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        // The old kind of mouse report: a button, a column and a row.
        [ESC, b'[', b'M', ref report @ ..] => report.len() == 3,
        [ESC, b'[' | b'O', .., last] => last >= b'@' || last == b'$',
        _ => !matches!(Event::parse_from(bytes), Ok(None)),
    }
}

pub(super) fn parse(bytes: &[u8]) -> Option<Input> {
    match *bytes {
        // The keypad, where another program left it in application mode.
        [ESC, b'O', code @ (b'M' | b'j'..=b'y')] => parse(&[code - 0x40]),
        [ESC, b'[', b'1', b';', ref column @ .., b'R'] => {
            let column = number(column)?.checked_sub(1)?;
            Some(Input::CursorColumn(column))
        }
        [ESC, b'[', b'?', .., b'c'] => Some(Input::DeviceAttributes),
        // xterm's modifyOtherKeys says what kitty's protocol does, in the other order.
        [ESC, b'[', b'2', b'7', b';', ref parameters @ .., b'~'] => {
            let (modifiers, key) = str::from_utf8(parameters).ok()?.split_once(';')?;
            parse(format!("\x1b[{key};{modifiers}u").as_bytes())
        }
        // terminput would underflow.
        _ if is_mouse_off_screen(bytes) => None,
        _ => Event::parse_from(bytes).ok()?.map(Input::Event),
    }
}

fn is_mouse_off_screen(bytes: &[u8]) -> bool {
    match *bytes {
        [ESC, b'[', b'M', _, column, row] => column <= b' ' || row <= b' ',
        [ESC, b'[', ref report @ .., b'M' | b'm'] => {
            let mut coordinates = report.split(|&byte| byte == b';').skip(1);
            coordinates.any(|digits| matches!(number(digits), None | Some(0)))
        }
        _ => false,
    }
}

fn number(digits: &[u8]) -> Option<u16> {
    str::from_utf8(digits).ok()?.parse().ok()
}
