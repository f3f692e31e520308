import { useEffect } from "preact/hooks";
import { go, Link } from "../browser/route";
import { clubWords } from "../i18n/club";
import { PageLayout } from "../layout/page-layout";
import { Unanswered, unanswered } from "../pad/entry/unanswered";
import { Failure } from "../play/next-step";
import { useLists } from "../saved/lists";
import { keepClub } from "../saved/tokens";
import { ErrorMessage } from "../ui/error-message";
import { Evening } from "./evening/evening";
import { Member } from "./member";
import { LargeScreen } from "./paper/large-screen";
import { Print } from "./paper/print";
import { clubPath, parseRoute } from "./parts/route";
import { type ClubProps, useClub } from "./parts/use-club";
import { Roster } from "./roster";
import { Season } from "./season";
import { Settings } from "./settings";
import { TablePad } from "./table-pad";
import { Undo } from "./undo";
import "./club.css";
import "./evening/evening.css";
import "./paper/large-screen.css";
import "./paper/print.css";

const TABS = ["evening", "season", "members", "settings"] as const;

type Route = ReturnType<typeof parseRoute>;

export function Club({ fragment }: { fragment: string }) {
  const route = parseRoute(fragment);
  const { token, page, ids } = route;
  if (page === "table") return <TablePad key={fragment} token={token} game={ids[0] ?? 0} />;
  if (page === "pad")
    return <TablePad key={fragment} token={token} game={ids[1] ?? 0} evening={ids[0]} />;
  return <OpenClub key={token} {...route} />;
}

function OpenClub({ token, page, ids }: Route) {
  const words = clubWords.value;
  const evening = ["evening", "screen", "print"].includes(page) ? ids[0] : undefined;
  const { club, isCurrent, error, edit } = useClub(token, evening);
  // This gets the browser its cookie, so that the club comes onto the player's list.
  useLists();
  useEffect(() => {
    if (!club) return;
    keepClub(token);
    // An organiser's link leaves the address bar, where others could read or be sent it.
    if (club.token !== token) go(`/club#${[club.token, page, ...ids].join("/")}`, "replaceState");
  }, [club?.token]);
  const notice = unanswered.value ? <Unanswered /> : <ErrorMessage error={error} />;
  const home = clubPath(token, "evening", club?.evening?.is_latest ? undefined : evening);
  if (!club)
    return (
      <PageLayout class="club" title={words.title}>
        <Failure error={error}>{null}</Failure>
      </PageLayout>
    );
  if (page === "screen")
    return (
      <LargeScreen club={club} back={home}>
        {notice}
      </LargeScreen>
    );
  const props = { token, club, edit: club.role === "reader" ? null : edit };
  const back = page === "print" ? { back: home, backLabel: words.back } : {};
  return (
    <PageLayout class="club" title={club.name} match={club} {...back}>
      {page !== "print" && <Tabs {...props} page={page} />}
      {notice}
      {isCurrent && <Content {...props} page={page} ids={ids} />}
    </PageLayout>
  );
}

function Tabs({ page, ...props }: ClubProps & { page: string }) {
  const words = clubWords.value;
  const { token, edit } = props;
  const current = TABS.find((tab) => tab === (page === "member" ? "members" : page)) ?? "evening";
  return (
    <nav class="tabs whole" aria-label={words.sections}>
      {TABS.map((tab) => (
        <Link key={tab} to={clubPath(token, tab)} current={tab === current}>
          {words.tabs[tab]}
        </Link>
      ))}
      {edit && <Undo {...props} edit={edit} />}
    </nav>
  );
}

function Content({ page, ids, ...props }: ClubProps & Omit<Route, "token">) {
  const [first, second] = ids;
  const { seasons } = props.club;
  const season = seasons.find(({ id }) => id === first) ?? seasons.at(-1);
  if (page === "season" && season) return <Season key={season.id} {...props} season={season} />;
  if (page === "member" && season) return <Member {...props} season={season} id={second ?? 0} />;
  if (page === "members") return <Roster {...props} />;
  if (page === "settings") return <Settings {...props} />;
  if (page === "print") return <Print {...props} roundId={second} />;
  return <Evening {...props} chosen={first !== undefined} />;
}
