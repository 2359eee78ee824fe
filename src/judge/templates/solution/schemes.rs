// Timus 1015, by table lookup: which dice are the same?

include!("solution/main.rs");

fn solve(input: &mut Input, output: &mut Vec<u8>) -> Result<(), &'static str> {
    let count = read_count(input).ok_or("the number of dice")?;
    // For each die, the next one of its class, or 0.
    let mut successors = vec![0; count as usize + 1];
    let mut firsts = Vec::new();
    let mut lasts = [0; 30];
    for die in 1..count + 1 {
        let text = input.seek_record().ok_or("as many dice as the count")?;
        let (digits, len) = read_die(text).ok_or("six numbers on one line")?;
        input.next += len;
        let last = &mut lasts[class(digits).ok_or("each of 1 to 6 once")?];
        if *last == 0 {
            firsts.push(die);
        }
        successors[*last as usize] = die;
        *last = die;
    }
    if input.seek_record().is_some() {
        return Err("no more dice than the count");
    }

    output.extend_from_slice(firsts.len().to_string().as_bytes());
    for mut die in firsts {
        let mut separator = b'\n';
        while die != 0 {
            print(output, separator, die);
            die = successors[die as usize];
            separator = b' ';
            if output.len() >= BLOCK {
                flush(output);
            }
        }
    }
    output.push(b'\n');
    Ok(())
}

fn read_count(input: &mut Input) -> Option<u32> {
    let text = input.seek_record()?;
    let len = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let count = String::from_utf8_lossy(&text[..len]).parse().ok();
    let is_whole = len <= 12 && is_space(text[len]);
    input.next += len;
    count.filter(|&count| is_whole && count <= 999_999_999)
}

/// Six single characters with blanks between them, and the length of that text.
#[inline(always)]
fn read_die(text: &[u8]) -> Option<([u8; 6], usize)> {
    // The statement's own form needs no searching.
    if let [a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f, b'\n', ..] = *text {
        return Some(([a, b, c, d, e, f], 11));
    }
    let mut digits = [0; 6];
    let mut place = 0;
    for digit in &mut digits {
        place = skip_blanks(text, place) + 1;
        *digit = text[place - 1];
        if !is_space(text[place]) {
            return None;
        }
    }
    Some((digits, place))
}

#[inline(always)]
fn class(digits: [u8; 6]) -> Option<usize> {
    let number = |place: usize| usize::from(digits[place].wrapping_sub(b'1'));
    let (a, b, c) = (number(0), number(1), number(2));
    let (d, e, f) = (number(3), number(4), number(5));
    if a > 5 || b > 5 || c > 5 || d > 5 || e > 5 {
        return None;
    }
    match CLASSES[a * 36 + b * 6 + c][d * 6 + e] {
        slot if slot == b'.' || a + b + c + d + e + f != 15 => None,
        slot => Some(usize::from(slot - b'@')),
    }
}

/// Seven digits and a separator fit a register. The digits are added in pairs, from the last.
#[inline(always)]
fn print(output: &mut Vec<u8>, separator: u8, mut number: u32) {
    if number > 9_999_999 {
        output.push(separator);
        return output.extend_from_slice(number.to_string().as_bytes());
    }
    let mut text = 0;
    let mut len = 1;
    while number >= 10 {
        let pair = number % 100;
        text = text << 16 | u64::from(0x3030 + pair / 10 + ((pair % 10) << 8));
        number /= 100;
        len += 2;
    }
    if number > 0 {
        text = text << 8 | u64::from(0x30 + number);
        len += 1;
    }
    let end = output.len() + len;
    output.extend_from_slice(&(text << 8 | u64::from(separator)).to_le_bytes());
    output.truncate(end);
}

/// The class of every die, written as its left, right, top, front, bottom and back faces. Five
/// numbers settle the sixth, so they are a perfect hash: the first three in base 6 are the row, and
/// the next two the column. A class is written as `@` plus its number. A dot is no die.
#[rustfmt::skip]
static CLASSES: [[u8; 36]; 216] = [
    include!("rows/dice.rs"),
];
