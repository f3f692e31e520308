import { Link } from "../browser/route";
import { t } from "../i18n";
import { clubWords } from "../i18n/club";
import { PageLayout } from "../layout/page-layout";
import { tablePadAt } from "../pad/entry/source";
import { OpenPad } from "../pad/pad";
import { usePad } from "../pad/use-pad";
import { Failure } from "../play/next-step";
import { scoreText } from "./parts/format";
import { clubPath } from "./parts/route";

interface TablePadProps {
  token: string;
  game: number;
  /** This is the evening to go back to. A table's own link has no way into the club. */
  evening?: number;
}

/** Shows the score pad of one of a club's games. */
export function TablePad({ token, game, evening }: TablePadProps) {
  const words = clubWords.value;
  const source = tablePadAt(token, game);
  const { pad, error, edit } = usePad(source);
  const back = evening === undefined ? null : clubPath(token, "evening", evening);
  const toClub = back && (
    <Link to={back} class="button light">
      {words.back}
    </Link>
  );
  return (
    <PageLayout
      class="pad"
      title={pad ? `${words.round(pad.round)}, ${words.table(pad.table)}` : t.value.pad.title}
      match={pad ?? undefined}
      {...(back && { back, backLabel: words.back })}
    >
      {pad?.entered && (
        <p class="notice whole" role="status">
          {words.organisersResult} <strong>{scoreText(pad.entered)}</strong>
        </p>
      )}
      {pad ? (
        <OpenPad
          {...{ source, pad, error }}
          onEdit={edit}
          next={toClub || (!pad.entered && <p>{words.counted}</p>)}
        />
      ) : (
        <Failure error={error}>{toClub || <p>{words.askOrganiser}</p>}</Failure>
      )}
    </PageLayout>
  );
}
