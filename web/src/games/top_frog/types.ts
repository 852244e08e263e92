import type { Protocol, TopFrogCatalogue, TopFrogMove, TopFrogView } from "../../protocol";
import type { BoardProps } from "../../shared/board";

export type TopFrogEvent = Protocol["top_frog_event"];
export type Props = BoardProps<TopFrogView, TopFrogEvent, TopFrogMove, TopFrogCatalogue>;

/** What every part of the board is given. */
export type Scene = Pick<Props, "view" | "catalogue" | "table">;

/** The same, for the parts that only a seated player has. */
export interface OwnScene extends Scene {
  seat: number;
  moves: TopFrogMove[];
}
