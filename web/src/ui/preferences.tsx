import { choose, settings } from "../settings";
import { t } from "../words";
import { Choice, Toggle } from "./fields";

export function Preferences() {
  const words = t.value;
  const { language, theme, fourColours, sound } = settings.value;
  return (
    <div class="stack">
      <Choice
        label={words.language}
        value={language}
        options={[
          ["hu", "Magyar"],
          ["en", "English"],
        ]}
        onChange={(language) => choose({ language })}
      />
      <Choice
        label={words.theme}
        value={theme}
        options={(["auto", "light", "dark"] as const).map((each) => [each, words.themes[each]])}
        onChange={(theme) => choose({ theme })}
      />
      <Toggle
        label={words.fourColours}
        value={fourColours}
        onChange={(fourColours) => choose({ fourColours })}
      />
      <Toggle label={words.sound} value={sound} onChange={(sound) => choose({ sound })} />
    </div>
  );
}
