// A host's use of the declarations. Each expected error shows that a type has not decayed to `any`.

import { HanoiTower, type Options, type State } from "hanoi-tower";

const game = document.createElement("hanoi-tower");
const found: HanoiTower | null = document.querySelector("hanoi-tower");
const options: Options = { disks: 5, rules: "cyclic", controls: ["history"], readonly: true, "storage-key": null };

export async function play(): Promise<[Blob, string, bigint | undefined, boolean]> {
  await game.ready;
  await game.configure(options);
  // @ts-expect-error
  await game.configure({ rules: "upside-down" });
  const result = game.move("A", "B");
  if (!result.ok) console.log(result.reason satisfies string);
  // @ts-expect-error
  console.log(result.reason);
  game.seek(1n << 63n);
  game.load(game.save());
  // @ts-expect-error
  game.state.moves;
  const { verdict } = await game.check("AC", { disks: 1 });
  return [await game.toPNG(), verdict, game.state?.remaining, found instanceof HanoiTower];
}

game.addEventListener("hanoi-move", ({ detail }) => {
  const by: "player" | "script" = detail.by;
  // @ts-expect-error
  const moves: number = detail.state.moves;
  console.log(by, moves);
});

document.addEventListener("hanoi-solved", ({ detail }) => {
  const state: State = detail.state;
  // @ts-expect-error
  console.log(state, detail.reason);
});
