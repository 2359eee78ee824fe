// Timus 1015, by table lookup: which dice are the same?

include!("solution/main.rs");

fn solve(input: &mut Input, output: &mut Vec<u8>) -> Result<(), &'static str> {
    let count = read_count(input).ok_or("the number of dice")?;
    // For each die, the next one of its class, or 0.
    let mut successors = vec![0];
    if let Err(error) = successors.try_reserve_exact(count as usize) {
        fail(&format!("cannot hold the dice: {error}"));
    }
    let mut firsts = Vec::new();
    let mut lasts = [0; 30];
    for die in 1..count + 1 {
        let last = match read_plain_die(input) {
            Some(class) => &mut lasts[class],
            None => &mut lasts[read_any_die(input)?],
        };
        if *last == 0 {
            firsts.push(die);
        }
        successors.push(0);
        successors[*last as usize] = die;
        *last = die;
    }
    if input.seek_record().is_some() {
        return Err("no more dice than the count");
    }

    output.extend_from_slice(firsts.len().to_string().as_bytes());
    let triples = digit_triples();
    for mut die in firsts {
        let mut separator = b'\n';
        while die != 0 {
            print(output, separator, die, &triples);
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

/// The class of a die on the next line in the statement's own form, which needs no searching.
#[inline(always)]
fn read_plain_die(input: &mut Input) -> Option<usize> {
    let class = match input.bytes[input.next..input.end] {
        [b'\n', a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f, b'\n', ..] => {
            class([a, b, c, d, e, f])?
        }
        _ => return None,
    };
    input.next += 12;
    input.line += 1;
    Some(class)
}

fn read_any_die(input: &mut Input) -> Result<usize, &'static str> {
    let text = input.seek_record().ok_or("as many dice as the count")?;
    let mut digits = [0; 6];
    let mut place = 0;
    for digit in &mut digits {
        place = skip_blanks(text, place) + 1;
        *digit = text[place - 1];
        if !is_space(text[place]) {
            return Err("six numbers on one line");
        }
    }
    input.next += place;
    class(digits).ok_or("each of 1 to 6 once")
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

/// The three digits of each number below 1,000, a byte each and the first lowest.
fn digit_triples() -> [u32; 1000] {
    let mut triples = [0; 1000];
    for (number, triple) in (0..).zip(&mut triples) {
        *triple = number / 100 + ((number / 10 % 10) << 8) + ((number % 10) << 16);
    }
    triples
}

/// Seven digits and a separator fit a register.
#[inline(always)]
fn print(output: &mut Vec<u8>, separator: u8, number: u32, triples: &[u32; 1000]) {
    if number > 9_999_999 {
        output.push(separator);
        return output.extend_from_slice(number.to_string().as_bytes());
    }
    let triple = |number: u32| u64::from(triples[number as usize % 1000]);
    let digits = u64::from(number / 1_000_000) | triple(number / 1000) << 8 | triple(number) << 32;
    let zeros = digits.trailing_zeros() as usize / 8;
    let text = (digits | 0x30_3030_3030_3030) >> (8 * zeros);
    let end = output.len() + 8 - zeros;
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
