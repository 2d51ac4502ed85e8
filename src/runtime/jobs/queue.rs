//! Whose work a thread does next. This is fair-share scheduling (Kay and Lauder, 1988): first the
//! address that has lately had the least CPU time, and there the browser that has had the least.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use std::time::{Duration, Instant};

use crate::base::address_group::AddressGroup;
use crate::base::ids::DeviceId;

/// Everyone's usage is halved each time the queue has done this much work.
const HALF_LIFE: Duration = Duration::from_secs(5);
/// Usage below this is forgotten.
const MIN_USAGE: Duration = Duration::from_millis(1);
/// How many waiting tasks may hold much memory. An address has one of them at most.
const MAX_MEMORY_HOLDERS: usize = 2;

/// In whose share a piece of work is done.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Requester {
    group: Group,
    device: Option<DeviceId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Group {
    Site,
    Background,
    Address(AddressGroup),
}

impl Requester {
    /// For work that no browser has asked for. Together it gets as much as one address.
    pub const SITE: Self = Self { group: Group::Site, device: None };
    /// For jobs that no person waits for. They get the engines' spare time.
    pub const BACKGROUND: Self = Self { group: Group::Background, device: None };

    pub fn visitor(group: AddressGroup, device: DeviceId) -> Self {
        Self { group: Group::Address(group), device: Some(device) }
    }
}

/// Work that a thread does in one go, or a slice at a time.
pub trait Task: Send {
    /// Who wants it now, or `None` if nobody does any more. It is then dropped.
    fn demand(&self) -> Option<Demand>;

    /// Does one slice, and says whether there is more to do.
    fn run(&mut self, load: Load) -> bool;
}

#[derive(Clone, Copy)]
pub struct Demand {
    pub requester: Requester,
    pub urgency: Urgency,
    pub memory: MemoryUse,
}

/// The order of one browser's tasks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// A request or a game is stopped until it is done, as for advice or a robot's move.
    Blocking,
    /// A page fills in with it. The last to be asked for is what the reader is looking at.
    Watched(Reverse<Instant>),
    /// It has no reader, so it runs only when nothing else waits.
    Unwatched,
}

/// Whether a task holds megabytes between its slices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MemoryUse {
    Little,
    OnceBegun,
    Holding,
}

/// What a task is told as its slice begins.
#[derive(Clone, Copy)]
pub struct Load {
    /// Into how many parts the thread's time is divided, of which one is this task's.
    pub parts: usize,
    pub threads: usize,
}

/// A task whose turn it is.
pub struct Turn {
    pub task: Box<dyn Task>,
    pub requester: Requester,
    /// As in [`Load`].
    pub parts: usize,
}

pub struct FairQueue {
    /// In the order of arrival.
    tasks: Vec<Box<dyn Task>>,
    capacity: usize,
    group_usage: HashMap<Group, Duration>,
    browser_usage: HashMap<Requester, Duration>,
    work_since_halving: Duration,
}

impl FairQueue {
    pub fn new(capacity: usize) -> Self {
        Self {
            tasks: Vec::new(),
            capacity,
            group_usage: HashMap::new(),
            browser_usage: HashMap::new(),
            work_since_halving: Duration::ZERO,
        }
    }

    pub fn len(&self) -> usize {
        self.tasks.len()
    }

    /// Adds a task. A full queue makes room at the cost of whoever has the most in it.
    pub fn push(&mut self, task: Box<dyn Task>) {
        self.tasks.push(task);
        if self.tasks.len() <= self.capacity {
            return;
        }
        let demands = self.drop_unwanted();
        let mut by_group = HashMap::<_, usize>::new();
        let mut by_browser = HashMap::<_, usize>::new();
        for Demand { requester, .. } in &demands {
            *by_group.entry(requester.group).or_default() += 1;
            *by_browser.entry(requester).or_default() += 1;
        }
        let least_deserving = (0..demands.len()).max_by_key(|&index| {
            let Demand { requester, urgency, .. } = &demands[index];
            (by_group[&requester.group], by_browser[requester], urgency)
        });
        if let Some(index) = least_deserving.filter(|_| demands.len() > self.capacity) {
            self.tasks.remove(index);
        }
    }

    pub fn pop(&mut self) -> Option<Turn> {
        let demands = self.drop_unwanted();
        let holders = demands.iter().filter(|demand| demand.memory == MemoryUse::Holding);
        let holders: Vec<_> = holders.map(|demand| demand.requester.group).collect();
        let has_room = |demand: &Demand| {
            demand.memory != MemoryUse::OnceBegun
                || holders.len() < MAX_MEMORY_HOLDERS && !holders.contains(&demand.requester.group)
        };
        let runnable = demands.iter().enumerate().filter(|(_, demand)| has_room(demand));
        let (index, &Demand { requester, .. }) =
            runnable.min_by_key(|(_, demand)| self.priority(demand))?;

        let groups = || demands.iter().map(|demand| demand.requester.group);
        let own_tasks = groups().filter(|&group| group == requester.group).count();
        let parts = HashSet::<_>::from_iter(groups()).len() * own_tasks;
        Some(Turn { task: self.tasks.remove(index), requester, parts })
    }

    /// Counts the CPU time of a slice.
    pub fn charge(&mut self, requester: Requester, time: Duration) {
        *self.group_usage.entry(requester.group).or_default() += time;
        *self.browser_usage.entry(requester).or_default() += time;
        self.work_since_halving += time;
        if self.work_since_halving >= HALF_LIFE {
            self.work_since_halving = Duration::ZERO;
            halve(&mut self.group_usage);
            halve(&mut self.browser_usage);
        }
    }

    /// The lowest goes first.
    fn priority(&self, &Demand { requester, urgency, .. }: &Demand) -> impl Ord {
        let group = self.group_usage.get(&requester.group).copied();
        let browser = self.browser_usage.get(&requester).copied();
        (urgency == Urgency::Unwatched, group, browser, urgency)
    }

    /// Drops the tasks that nobody wants, and returns the demand for each of the rest.
    fn drop_unwanted(&mut self) -> Vec<Demand> {
        let mut demands = Vec::with_capacity(self.tasks.len());
        self.tasks.retain(|task| task.demand().map(|demand| demands.push(demand)).is_some());
        demands
    }
}

fn halve<Key>(usage: &mut HashMap<Key, Duration>) {
    usage.retain(|_, time| {
        *time /= 2;
        *time >= MIN_USAGE
    });
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use parking_lot::Mutex;

    use super::*;
    use crate::base::ids::Secret;

    /// It never ends, and writes its letter in a log each time that it runs.
    struct Endless(char, Option<Demand>, Arc<Mutex<String>>);

    impl Task for Endless {
        fn demand(&self) -> Option<Demand> {
            self.1
        }

        fn run(&mut self, _: Load) -> bool {
            self.2.lock().push(self.0);
            if let Some(demand) = self.1.as_mut().filter(|it| it.memory == MemoryUse::OnceBegun) {
                demand.memory = MemoryUse::Holding;
            }
            true
        }
    }

    fn demand(address: u8, browser: u8) -> Demand {
        let secret: Secret = format!("{browser:032x}").parse().unwrap();
        let group = AddressGroup { address: [10, 0, 0, address].into(), is_regular: true };
        let requester = Requester::visitor(group, secret.device());
        Demand { requester, urgency: Urgency::Blocking, memory: MemoryUse::Little }
    }

    /// The letters of the first `slices` to run. A capital's slice takes ten times as long.
    fn order(capacity: usize, tasks: &[(char, Demand)], slices: usize) -> String {
        let log = Arc::<Mutex<String>>::default();
        let mut queue = FairQueue::new(capacity);
        for &(letter, demand) in tasks {
            queue.push(Box::new(Endless(letter, Some(demand), Arc::clone(&log))));
        }
        for _ in 0..slices {
            let Turn { mut task, requester, parts } = queue.pop().unwrap();
            task.run(Load { parts, threads: 1 });
            let millis = if log.lock().ends_with(char::is_uppercase) { 100 } else { 10 };
            queue.charge(requester, Duration::from_millis(millis));
            queue.push(task);
        }
        log.lock().clone()
    }

    #[test]
    fn an_address_gets_its_half_however_many_browsers_and_long_steps_another_has() {
        let mut tasks: Vec<_> = (0..30).map(|browser| ('X', demand(1, browser))).collect();
        tasks.push(('a', demand(2, 99)));
        assert_eq!(order(99, &tasks, 22), "Xaaaaaaaaaa".repeat(2));
    }

    #[test]
    fn browsers_at_one_address_share_its_time_however_many_tasks_each_has() {
        let mut tasks = vec![('x', demand(1, 1)); 30];
        tasks.push(('a', demand(1, 2)));
        assert_eq!(order(99, &tasks, 20).matches('a').count(), 10);
    }

    #[test]
    fn a_reader_gets_what_they_asked_for_last_and_what_nobody_watches_comes_after_everyone() {
        let now = Instant::now();
        let asked = |seconds| Urgency::Watched(Reverse(now + Duration::from_secs(seconds)));
        let tasks = [
            ('u', Demand { urgency: Urgency::Unwatched, ..demand(2, 2) }),
            ('o', Demand { urgency: asked(0), ..demand(1, 1) }),
            ('n', Demand { urgency: asked(1), ..demand(1, 1) }),
        ];
        assert_eq!(order(99, &tasks, 3), "nnn");
    }

    #[test]
    fn a_full_queue_drops_the_tasks_of_whoever_filled_it() {
        let flood = |from: u8| (from..from + 50).map(|browser| ('x', demand(1, browser)));
        let tasks: Vec<_> = flood(0).chain([('a', demand(2, 200))]).chain(flood(50)).collect();
        assert_eq!(order(4, &tasks, 8).matches('a').count(), 4);
    }

    #[test]
    fn only_two_addresses_hold_much_memory_at_once_and_each_for_one_task() {
        let tasks = [('a', 1), ('x', 1), ('b', 2), ('y', 3)].map(|(letter, address)| {
            (letter, Demand { memory: MemoryUse::OnceBegun, ..demand(address, letter as u8) })
        });
        assert_eq!(order(99, &tasks, 6), "ababab");
    }

    #[test]
    fn a_task_that_nobody_wants_leaves_the_queue_without_running() {
        let mut queue = FairQueue::new(9);
        queue.push(Box::new(Endless('x', None, Arc::default())));
        assert!(queue.pop().is_none() && queue.len() == 0);
    }

    #[test]
    fn many_robots_of_one_address_leave_another_its_half_of_the_time() {
        let mut queue = FairQueue::new(99);
        for demand in [demand(2, 2)].into_iter().chain([demand(1, 1); 40]) {
            queue.push(Box::new(Endless('x', Some(demand), Arc::default())));
        }
        assert_eq!([(); 2].map(|()| queue.pop().unwrap().parts), [2, 40]);
    }
}
