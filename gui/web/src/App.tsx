// The frame around every screen.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { host } from "#host";
import { SetupContext } from "./routes/hooks";
import { http } from "./routes/http";
import type { Setup } from "./routes/types";
import { Paints } from "./board/Marble";
import { isDark, switchTheme } from "./preferences";
import { gameIdIn, hrefOf, path } from "./router";
import { EditorScreen } from "./screens/EditorScreen";
import { GameScreen } from "./screens/GameScreen";
import { GamesScreen } from "./screens/GamesScreen";
import { HomeScreen } from "./screens/HomeScreen";
import { LearnScreen } from "./screens/LearnScreen";
import { OnlineScreen } from "./screens/OnlineScreen";
import { ProgressScreen } from "./screens/ProgressScreen";
import { Blank } from "./ui/Blank";
import { IconButton } from "./ui/Button";
import { Announcements, Notices } from "./ui/notices";
import { isRoomy, showsGame } from "./viewport";
import { messageOf } from "./words";

const HOME = { href: "/", title: "Play", Screen: HomeScreen };
const MENU = [
  HOME,
  { href: "/online", title: "Online", Screen: OnlineScreen },
  { href: "/learn", title: "Learn", Screen: LearnScreen },
  { href: "/games", title: "Study", Screen: GamesScreen },
];
const SCREENS = [
  ...MENU,
  { href: "/setup", title: "Set up a position", Screen: EditorScreen },
  { href: "/progress", title: "Progress", Screen: ProgressScreen },
];
const RETRY_MS = 2000;

function Header(): JSX.Element {
  return (
    <header>
      <a class="brand" href={hrefOf("/")} aria-label="Starhop">
        <img src={host.icon} alt="" width={30} height={30} />
        <span>Starhop</span>
      </a>
      <nav aria-label="Main">
        {MENU.map(({ href, title }) => (
          <a key={href} href={hrefOf(href)} aria-current={path.value === href ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <IconButton
        icon={isDark.value ? "sun" : "moon"}
        label={isDark.value ? "Light theme" : "Dark theme"}
        onClick={switchTheme}
      />
    </header>
  );
}

export function App(): JSX.Element {
  const [setup, setSetup] = useState<Setup>();
  const [failure, setFailure] = useState<{ text: string }>();
  useEffect(() => {
    const load = () =>
      void http.setup().then(setSetup, (error) => setFailure({ text: messageOf(error) }));
    const timer = setTimeout(load, failure ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [failure]);

  const here = path.value;
  const id = gameIdIn(here);
  const { title, Screen } = SCREENS.find(({ href }) => href === here) ?? HOME;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} · Starhop`;
    // The keyboard and the screen reader start each new screen from its top.
    main.current?.focus({ preventScroll: true });
    main.current?.scrollTo(0, 0);
  }, [here, title]);

  return (
    <SetupContext.Provider value={setup}>
      <Paints />
      {(isRoomy.value || !showsGame.value) && <Header />}
      <section aria-label="Notices">
        {!showsGame.value && <Notices />}
        <Announcements />
      </section>
      <main ref={main} tabIndex={-1}>
        {!setup ? (
          <Blank title={failure?.text ?? "Loading…"} late />
        ) : id ? (
          <GameScreen key={id} id={id} />
        ) : (
          <Screen />
        )}
      </main>
    </SetupContext.Provider>
  );
}
