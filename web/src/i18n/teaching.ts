/** These words are long, so they come with the screens that use them, and not with the first page. */

import { computed } from "@preact/signals";
import * as en from "../locales/en/teaching";
import * as hu from "../locales/hu/teaching";
import { language } from ".";

export const teaching = computed(() => ({ en, hu })[language.value]);
