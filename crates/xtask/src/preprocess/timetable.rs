//! Cutting a list of steps into classes of a given length.

/// No shorter part of a step is worth beginning, or leaving for next time.
const SHORTEST_PART: u32 = 10;

/// All or part of one step, by its place in the list.
#[derive(Debug, PartialEq)]
pub struct Slot {
    pub step: usize,
    pub minutes: u32,
    pub begins: bool,
    pub ends: bool,
}

fn fill(steps: &[u32], length: u32) -> Vec<Vec<Slot>> {
    let (mut classes, mut room) = (Vec::<Vec<Slot>>::new(), 0);
    for (step, &whole) in steps.iter().enumerate() {
        let mut left = whole;
        while left > 0 {
            let can_part = room >= SHORTEST_PART && left >= room + SHORTEST_PART;
            if left > room && !can_part {
                classes.push(Vec::new());
                room = length;
            }
            let minutes = match left > room {
                true => room.min(left.saturating_sub(SHORTEST_PART).max(left.div_ceil(2))),
                false => left,
            };
            let (begins, ends) = (left == whole, left == minutes);
            let today = classes
                .last_mut()
                .expect("there is no room before the first class");
            today.push(Slot {
                step,
                minutes,
                begins,
                ends,
            });
            (left, room) = (left - minutes, room - minutes);
        }
    }
    classes
}

pub fn used(class: &[Slot]) -> u32 {
    class.iter().map(|slot| slot.minutes).sum()
}

/// As few classes as the steps' minutes need. Where that would leave one nearly
/// empty, the others are filled a little less.
pub fn cut(steps: &[u32], length: u32) -> Vec<Vec<Slot>> {
    let fewest = fill(steps, length).len();
    let tries = (1..=length).map(|most| fill(steps, most));
    let shortest =
        |classes: &Vec<Vec<Slot>>| classes.iter().map(|it| used(it).min(length / 2)).min();
    // Of equals this takes the last, which is the fullest.
    let best = tries.filter(|it| it.len() <= fewest).max_by_key(shortest);
    best.unwrap_or_default()
}

#[test]
fn every_minute_is_in_order_in_a_class_that_is_neither_too_full_nor_nearly_empty() {
    let steps = [40, 35, 5, 10, 15, 45, 5, 20, 10, 70, 5, 5, 25, 5];
    for length in (30..=120).chain([1, 7]) {
        let classes = cut(&steps, length);
        let slots = Vec::from_iter(classes.iter().flatten());
        assert!(slots.is_sorted_by_key(|slot| slot.step));
        for (step, &minutes) in steps.iter().enumerate() {
            let parts = slots.iter().filter(|slot| slot.step == step);
            assert_eq!(parts.map(|slot| slot.minutes).sum::<u32>(), minutes);
        }
        for class in &classes {
            assert!(used(class) <= length, "{length}: {class:?}");
            assert!(
                length < 30 || used(class) >= length / 3,
                "{length}: {class:?}"
            );
        }
    }
    let minutes = |steps: &[u32]| Vec::from_iter(cut(steps, 60).iter().map(|it| used(it)));
    assert_eq!(minutes(&[20, 20, 20, 5]), [40, 25]);
    assert_eq!(minutes(&[]), [0; 0]);
}
