import { Link } from "../browser/route";
import { t } from "../i18n";
import { integer } from "../i18n/format";
import { fetchProgress } from "../play/practice";
import { Dialog } from "../ui/dialog";
import { Icon, type IconName } from "../ui/icon";
import { useQuery } from "../ui/requests";

export function Label({ icon, text: [name, about] }: { icon: IconName; text: string[] }) {
  return (
    <>
      <Icon name={icon} />
      <strong>{name}</strong>
      <span class="small">{about}</span>
    </>
  );
}

function PuzzlesLink() {
  const words = t.value.puzzles;
  const rating = useQuery(fetchProgress, "").value?.rating;
  return (
    <Link to="/puzzles">
      <Icon name="puzzle" />
      <strong>
        {words.title}{" "}
        {rating !== undefined && (
          <span class="rating">
            {words.rating}: {integer(rating)}
          </span>
        )}
      </strong>
      <span class="small">{words.invitation}</span>
    </Link>
  );
}

/** Links to the puzzles, the lessons, the guided deal and the coach. */
export function PracticeDialog({ onClose }: { onClose: () => void }) {
  const { more, start } = t.value;
  return (
    <Dialog title={start.practice} onClose={onClose}>
      <div class="more">
        <PuzzlesLink />
        <Link to="/lessons">
          <Label icon="book" text={more.lessons} />
        </Link>
        <Link to="/learn">
          <Label icon="learn" text={more.learn} />
        </Link>
        <Link to="/habits">
          <Label icon="target" text={more.habits} />
        </Link>
        <Link to="/analyse">
          <Label icon="bulb" text={more.analyse} />
        </Link>
      </div>
    </Dialog>
  );
}
