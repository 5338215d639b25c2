use std::hint::black_box;
use std::io::{stdin, stdout, Write};
use std::process::{exit, Command, Stdio};
use std::time::Duration;

/// About a kilobyte of stack for each level.
fn recurse(depth: usize) -> usize {
    let frame = black_box([depth as u8; 1000]);
    let below = if depth == 0 { 0 } else { recurse(depth - 1) };
    below + black_box(&frame)[0] as usize
}

/// Leaves a child that holds the output open, and notes both process ids.
#[allow(unknown_lints, clippy::zombie_processes)]
fn leave_child(in_own_group: bool) {
    let mut sleep = Command::new("sleep");
    if in_own_group {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut sleep, 0);
    }
    let child = sleep.arg("600").spawn().unwrap();
    std::fs::write("pids.new", format!("{} {}", std::process::id(), child.id())).unwrap();
    std::fs::rename("pids.new", "pids").unwrap();
}

/// Leaves a copy of this program, which adds to the file `beats` for as long as it lives.
#[allow(unknown_lints, clippy::zombie_processes)]
fn leave_beating_child() {
    let mut copy = Command::new(std::env::current_exe().unwrap());
    writeln!(copy.stdin(Stdio::piped()).spawn().unwrap().stdin.unwrap(), "beat").unwrap();
    while !std::path::Path::new("beats").exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn beat() {
    let mut beats = std::fs::File::create("beats").unwrap();
    for _ in 0..60_000 {
        beats.write_all(b".").unwrap();
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The first line lists what to do, such as `fill=20 spin`. Then it prints `done`.
fn main() {
    let orders = stdin().lines().next().unwrap().unwrap();
    for order in orders.split_whitespace() {
        let (verb, amount) = order.split_once('=').unwrap_or((order, "0"));
        let amount: usize = amount.parse().unwrap();
        match verb {
            "spin" => while black_box(true) {},
            "sleep" => std::thread::sleep(Duration::from_millis(amount as u64)),
            "fill" => drop(black_box(vec![1u8; amount << 20])),
            "reserve" => drop(black_box(vec![0u8; amount << 20])),
            "hoard" => loop {
                black_box(vec![1u8; 1 << 20].leak());
            },
            "recurse" => drop(black_box(vec![recurse(amount)])),
            "flood" => while stdout().write_all(&[b'\n'; 1 << 16]).is_ok() {},
            "grumble" => {
                for line in 0..amount {
                    // In one piece, since stderr would take the padding a byte at a time.
                    let text = format!("grumble {line:0>99}");
                    eprintln!("{text}");
                }
            }
            "overflow" => drop(black_box(vec![black_box(255u8) + 1])),
            "panic" => panic!("as ordered"),
            "abort" => std::process::abort(),
            "exit" => exit(amount as i32),
            "beater" => leave_beating_child(),
            "beat" => beat(),
            "say" => print!("{amount} "),
            "child" => leave_child(amount == 1),
            _ => unreachable!(),
        }
    }
    println!("done");
}
