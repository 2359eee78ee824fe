// Timus 1015, by table lookup: which dice are the same?

include!("solution/main.rs");

fn solve(input: &mut Input, output: &mut Vec<u8>) -> Result<(), &'static str> {
    let count = read_count(input).ok_or("the number of dice")?;
    // For each die, the next one of its class, or 0.
    let mut successors = Vec::with_capacity(count.min(1 << 20) as usize + 1);
    let (mut firsts, mut lasts) = (Vec::new(), [0; 30]);
    successors.push(0_u32);
    for die in 1..count + 1 {
        let text = input.seek_record().ok_or("as many dice as the count")?;
        let (numbers, len) = read_die(text).ok_or("six numbers from 1 to 6 on one line")?;
        input.next += len;
        let last = &mut lasts[class(numbers).ok_or("each of 1 to 6 once")?];
        if *last == 0 {
            firsts.push(die);
        }
        successors[*last as usize] = die;
        successors.push(0);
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

/// Six numbers, each one less than is written, and the length of their text.
#[inline(always)]
fn read_die(text: &[u8]) -> Option<([usize; 6], usize)> {
    let (mut numbers, mut place) = ([0; 6], 0);
    for number in &mut numbers {
        place = skip_blanks(text, place) + 1;
        *number = usize::from(text[place - 1].wrapping_sub(b'1'));
        if *number > 5 || !is_space(text[place]) {
            return None;
        }
    }
    Some((numbers, place))
}

#[inline(always)]
fn class([a, b, c, d, e, f]: [usize; 6]) -> Option<usize> {
    match CLASSES[a * 36 + b * 6 + c][d * 6 + e] {
        slot if slot == b'.' || a + b + c + d + e + f != 15 => None,
        slot => Some(usize::from(slot - b'@')),
    }
}

#[inline(always)]
fn print(output: &mut Vec<u8>, separator: u8, mut number: u32) {
    // The text is built in a register, from the last digit on.
    let (mut text, mut len) = (0_u128, 1);
    while number > 0 {
        text = text << 8 | u128::from(b'0' + (number % 10) as u8);
        number /= 10;
        len += 1;
    }
    let end = output.len() + len;
    output.extend_from_slice(&(text << 8 | u128::from(separator)).to_le_bytes());
    output.truncate(end);
    if end >= BLOCK {
        flush(output);
    }
}

/// The class of every die, written as its left, right, top, front, bottom and back faces. Five
/// numbers settle the sixth, so they are a perfect hash: the first three in base 6 are the row, and
/// the next two the column. A class is written as `@` plus its number. A dot is no die.
#[rustfmt::skip]
static CLASSES: [[u8; 36]; 216] = [
    include!("rows/dice.rs"),
];
