import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../words";
import { http, type PositionQuery } from "./http";
import type { Setup, View } from "./types";

export const SetupContext = createContext<Setup | undefined>(undefined);

export function useSetup(): Setup {
  const setup = useContext(SetupContext);
  if (!setup) throw new Error("useSetup needs a SetupContext");
  return setup;
}

export interface Answer {
  /** The last position that the server accepted, which keeps the board from blinking. */
  view?: View;
  error?: string;
  /** Whether `view` answers the present query. */
  fresh: boolean;
}

const TYPING_MS = 60;

/** Asks the server about a position, and again whenever the query changes. */
export function usePosition(query: PositionQuery): Answer {
  const key = JSON.stringify(query);
  const [answer, setAnswer] = useState<{ key?: string; view?: View; error?: string }>({});
  const first = answer.key === undefined;
  useLayoutEffect(() => {
    if (answer.key === key) return;
    let wanted = true;
    const ask = () => {
      http.position(JSON.parse(key) as PositionQuery).then(
        (view) => wanted && setAnswer({ key, view }),
        (error) => wanted && setAnswer(({ view }) => ({ key, view, error: messageOf(error) })),
      );
    };
    // The first answer is worked out while the page is painted.
    if (first) ask();
    const timer = first ? undefined : setTimeout(ask, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, answer.key, first]);
  return { view: answer.view, error: answer.error, fresh: answer.key === key && !answer.error };
}
