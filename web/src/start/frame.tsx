import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../cards/card";
import { Link } from "../route";
import { choose, settings } from "../settings";
import { Dialog } from "../ui/dialog";
import { IconButton } from "../ui/icon";
import { Preferences } from "../ui/preferences";
import { RulesDialog } from "../ui/rules";
import { t } from "../words";

/** The page around every screen that is not a table. */
export function Frame({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState<"rules" | "settings" | null>(null);
  const words = t.value;
  const other = settings.value.language === "hu" ? "en" : "hu";
  const close = () => setOpen(null);
  return (
    <div class="frame">
      <header class="felt">
        <nav>
          <Link to="/pad" class="quiet to-pad">
            {words.pad.title}
          </Link>
          <button
            type="button"
            class="quiet"
            lang={other}
            onClick={() => choose({ language: other })}
          >
            {other === "hu" ? "Magyar" : "English"}
          </button>
          <button type="button" class="quiet" onClick={() => setOpen("rules")}>
            {words.rules}
          </button>
          <IconButton icon="sliders" label={words.settings} onClick={() => setOpen("settings")} />
        </nav>
        <div class="brand">
          <span class="fan" aria-hidden="true">
            {["JH", "QH", "KH"].map((card) => (
              <Face key={card} card={card} />
            ))}
          </span>
          <div>
            <h1>Gin römi</h1>
            <p>{words.tagline}</p>
          </div>
        </div>
      </header>
      <main>{children}</main>
      {open === "rules" && <RulesDialog onClose={close} />}
      {open === "settings" && (
        <Dialog title={words.settings} onClose={close}>
          <Preferences />
        </Dialog>
      )}
    </div>
  );
}
