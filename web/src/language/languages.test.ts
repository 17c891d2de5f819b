import { expect, test } from "vitest";
import { negotiate } from "./languages";

test.each([
  [["de-AT", "en"], null, "de", "de-AT"],
  [["nl", "fr-CA", "en"], null, "fr", "fr-CA"],
  [["zh-Hans-CN"], "auto", "zh", "zh-Hans-CN"],
  [["en-US", "ja-JP"], "ja", "ja", "ja-JP"],
  [["en-US"], "es", "es", "es"],
  [["fi"], null, "en", "en-GB"],
  [["en-US@posix"], null, "en", "en-GB"],
  [[], "constructor", "en", "en-GB"],
])("a browser that wants %j, with %s chosen, gets %s", (wanted, chosen, language, locale) => {
  expect(negotiate(wanted, chosen)).toEqual({ language, locale });
});
