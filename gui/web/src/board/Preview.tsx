import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { View } from "../routes/types";
import { Board, type BoardProps } from "./Board";
import { marblesOf } from "./marbles";

/** The board for a view, and a bare one until that arrives. */
export function Preview({
  view,
  ...board
}: { view: View | undefined } & Partial<BoardProps>): JSX.Element {
  const fen = view?.fen ?? "";
  const marbles = useMemo(() => marblesOf(fen), [fen]);
  const targets = view?.seats.map((army) => army.target) ?? [];
  return (
    <div class="stage">
      <Board label="The starting position" marbles={marbles} targets={targets} {...board} />
    </div>
  );
}
