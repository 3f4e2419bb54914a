// Right programs, model-written in the styles that students hand in. Each is given the input 3.

export const PLAIN = `def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)

hanoi(int(input("How many disks? ")), "A", "C", "B")
`;

export const STUDENTS = {
  "a textbook's, with tabs, CRLF and a byte-order mark": `\ufeffdef TowerOfHanoi(n , source, destination, auxiliary):
\tif n==1:
\t\tprint ("Move disk 1 from source",source,"to destination",destination)
\t\treturn
\tTowerOfHanoi(n-1, source, auxiliary, destination)
\tprint ("Move disk",n,"from source",source,"to destination",destination)
\tTowerOfHanoi(n-1, auxiliary, destination, source)

n = 3
TowerOfHanoi(n,'A','C','B')`.replaceAll("\n", "\r\n"),

  "copied from a web page, with no-break spaces": PLAIN.replaceAll("  ", "\u00a0 "),

  "copied from a document that indents it all": PLAIN.replace(/^(?=.)/gm, "    "),

  "a contest's, with a count first": `import sys
sys.setrecursionlimit(10**6)
input = sys.stdin.readline
def go(n, a, b):
    if n:
        go(n - 1, a, 6 - a - b)
        sys.stdout.write("%d %d\\n" % (a, b))
        go(n - 1, 6 - a - b, b)
n = int(input())
print(2**n - 1)
go(n, 1, 3)
`,

  "one that reads bytes and prints once": `import sys
from functools import lru_cache
@lru_cache(None)
def moves(n, a, b, c):
    return "" if n == 0 else moves(n - 1, a, c, b) + f"{a} {c}\\n" + moves(n - 1, b, a, c)
print(moves(int(sys.stdin.buffer.read()), 1, 2, 3), end="")
`,

  "one in a thread, for a deeper stack": `import sys, threading
def go(n, a, b, c):
    if n > 0:
        go(n - 1, a, c, b); print(a, "->", c); go(n - 1, b, a, c)
def main():
    go(int(input()), "A", "B", "C")
threading.stack_size(1 << 26)
thread = threading.Thread(target=main)
thread.start()
thread.join()
`,

  "one with classes and types": `from __future__ import annotations
from dataclasses import dataclass, field
from typing import List

@dataclass
class Peg:
    name: str
    disks: List[int] = field(default_factory=list)

class Game:
    def __init__(self, n: int) -> None:
        self.pegs = [Peg("left", list(range(n, 0, -1))), Peg("middle"), Peg("right")]

    def solve(self, n: int, a: Peg, b: Peg, c: Peg) -> None:
        if n >= 1:
            self.solve(n - 1, a, c, b)
            c.disks.append(a.disks.pop())
            print("disk {} : {} => {}".format(c.disks[-1], a.name, c.name))
            self.solve(n - 1, b, a, c)

if __name__ == "__main__":
    game = Game(3)
    game.solve(3, *game.pegs)
`,

  "a generator": `def hanoi(n, a="A", b="B", c="C"):
    if n:
        yield from hanoi(n - 1, a, c, b)
        yield a, c
        yield from hanoi(n - 1, b, a, c)

for step, (x, y) in enumerate(hanoi(int(input())), 1):
    print(f"{step:>3}. {x} → {y}")
`,

  "a bitwise loop": `n = int(input("n = "))
names = "ABC" if n % 2 else "ACB"
for m in range(1, 1 << n):
    print(names[(m & m - 1) % 3], "to", names[((m | m - 1) + 1) % 3])
`,

  "one in Russian": `# -*- coding: cp1251 -*-
def ханой(n, откуда, куда, через):
    if n == 0: return
    ханой(n - 1, откуда, через, куда)
    print('Переложить диск', n, 'со стержня', откуда, 'на стержень', куда)
    ханой(n - 1, через, куда, откуда)
ханой(int(input('Введите количество дисков: ')), 1, 3, 2)
`,

  "a chatty one, which waits, sleeps and clears the screen": `import os, time
count = 0
def move(n, a, b, c):
    global count
    if n == 0:
        return
    move(n - 1, a, c, b)
    count += 1
    os.system("cls" if os.name == "nt" else "clear")
    print("Move", end=" ")
    print("disk", n, end=" ")
    print("from", a, "to", c, flush=True)
    time.sleep(5)
    move(n - 1, b, a, c)

print("*** Welcome to the Towers of Hanoi! ***")
input("Press Enter to start")
while True:
    try:
        n = int(input("Number of disks: "))
        break
    except ValueError:
        print("That is not a number")
move(n, "A", "B", "C")
print("Done in", count, "moves")
input("Press Enter to exit")
exit()
`,

  "one that takes an argument": `import argparse
parser = argparse.ArgumentParser()
parser.add_argument("disks", type=int)
solve = lambda n, a, b, c: solve(n - 1, a, c, b) + [(a, c)] + solve(n - 1, b, a, c) if n else []
print(solve(parser.parse_args().disks, "A", "B", "C"))
`,

  "one that rewraps its output": `import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
${PLAIN}`,

  "one that goes through a file": `def hanoi(n, a, b, c, out):
    if n:
        hanoi(n - 1, a, c, b, out)
        print(a, c, file=out)
        hanoi(n - 1, b, a, c, out)
with open("output.txt", "w") as out:
    hanoi(3, 1, 2, 3, out)
print(open("output.txt").read())
`,
};
