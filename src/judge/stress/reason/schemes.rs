//! Mistakes in an output of `schemes`: first in its form, then in its groups, then in their order.

use super::common::Reason;
use crate::display::net;
use crate::display::relation::die_relation;
use crate::judge::stress::execution::words;
use crate::model::Die;
use crate::text::Excerpt;
use std::collections::HashMap;

/// The numbers of the dice on one line.
type Numbers = Vec<usize>;

pub fn check(dice: &[Die], output: &str) -> Result<(), Reason> {
    let lines = output.split(['\n', '\r']);
    let is_filled = |line: &&str| words(line).next().is_some();
    let mut lines = lines.filter(is_filled).map(numbers);
    let [count] = lines.next().transpose()?.unwrap_or_default()[..] else {
        return Err("the first line must hold only the number of different dice".into());
    };
    // One more line than dice is enough to show a mistake.
    let groups: Vec<_> = lines.take(dice.len() + 1).collect::<Result<_, _>>()?;
    check_each_die_once(&groups, dice.len())?;
    check_grouping(&groups, dice)?;
    if count != groups.len() {
        let right = groups.len();
        let text = format!("the groups are right, but their number is {right}, not {count}");
        return Err(text.into());
    }
    check_order(&groups)
}

fn numbers(line: &str) -> Result<Numbers, Reason> {
    let number = |word: &str| {
        let number = word.parse().ok().filter(|n: &usize| n.to_string() == word);
        let word = Excerpt(word.as_bytes());
        number.ok_or_else(|| format!("{word} is neither a count nor a die's number").into())
    };
    words(line).map(number).collect()
}

fn check_each_die_once(groups: &[Numbers], dice: usize) -> Result<(), String> {
    let mut is_listed = vec![false; dice];
    for &number in groups.iter().flatten() {
        let unknown = || format!("there is no die {number}: the numbers go from 1 to {dice}");
        let place = is_listed.get_mut(number.wrapping_sub(1));
        if std::mem::replace(place.ok_or_else(unknown)?, true) {
            return Err(format!("die {number} is listed twice"));
        }
    }
    match is_listed.iter().position(|is_listed| !is_listed) {
        Some(index) => Err(format!("die {} is on no line after the count", index + 1)),
        None => Ok(()),
    }
}

fn check_grouping(groups: &[Numbers], dice: &[Die]) -> Result<(), Reason> {
    let class = |number: usize| dice[number - 1].class();
    let mistake = |a: usize, b: usize, placed: &str| {
        let (a, b) = (a.min(b), a.max(b));
        let names = format!("dice {a} and {b}");
        let pair = [dice[a - 1], dice[b - 1]];
        let relation = die_relation(pair);
        let text = format!("{names} are {relation}\nthe output has them {placed}");
        Err(Reason::drawn(text, &names, &net::draw_dice(&pair)))
    };
    let mut first_of_class = HashMap::new();
    for group in groups {
        let first = group[0];
        if let Some(&other) = group.iter().find(|&&other| class(other) != class(first)) {
            return mistake(first, other, "on one line");
        }
        if let Some(earlier) = first_of_class.insert(class(first), first) {
            return mistake(earlier, first, "on different lines");
        }
    }
    Ok(())
}

fn check_order(groups: &[Numbers]) -> Result<(), Reason> {
    let firsts: Numbers = groups.iter().map(|group| group[0]).collect();
    let lists = groups.iter().map(|group| (group, "the numbers on a line"));
    for (list, name) in lists.chain([(&firsts, "the lines' first numbers")]) {
        if let Some([a, b]) = list.windows(2).find(|pair| pair[0] > pair[1]) {
            let text = format!("the groups are right, but {name} must ascend: {a} is before {b}");
            return Err(text.into());
        }
    }
    Ok(())
}
