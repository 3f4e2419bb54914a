use std::fmt::Write;

use criterion::{Criterion, criterion_group, criterion_main};
use hanoi_tower::movelist::{Checker, Expected, Verdict};
use hanoi_tower::{Puzzle, Solver};

fn twenty_disks(criterion: &mut Criterion) {
    let mut text = String::new();
    for step in Solver::new(Puzzle::classic(20).unwrap()).plan().steps() {
        writeln!(text, "Move disk {} from {} to {}", step.disk.number(), step.from, step.to).unwrap();
    }
    criterion.benchmark_group("movelist").sample_size(10).bench_function("1,048,575 lines", |bencher| {
        bencher.iter(|| {
            let mut checker = Checker::new(Expected::default());
            checker.push(&text);
            while !checker.work() {}
            assert_eq!(checker.report().unwrap().runs[0].verdict, Verdict::Shortest);
        });
    });
}

criterion_group!(benches, twenty_disks);
criterion_main!(benches);
