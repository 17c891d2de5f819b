/** A link to a pack names its boards without holding them, and the engine in the page has no packs. */
import { packBoard, packBoards } from "../supply/site";
import { messageOf } from "../ui/words";

const PACK_LINK = /#\/packs\/([\w-]+)(?:\/(\d+))?\/?/g;

/** The text with links that hold the boards, and why any link had to be left out. */
export async function withPackBoards(text: string): Promise<{ text: string; unread: string[] }> {
  const unread: string[] = [];
  if (!text.includes("#/packs/")) return { text, unread };
  const words = text.split(/(\s+)/);
  for (const [index, word] of words.entries()) {
    for (const [link, pack = "", number] of word.matchAll(PACK_LINK)) {
      try {
        const boards = number ? [await packBoard(pack, Number(number))] : await packBoards(pack);
        words[index] = boards.map(({ id }) => word.replace(link, `#/board/${id}`)).join("\n");
      } catch (error) {
        unread.push(messageOf(error));
        words[index] = "";
      }
    }
  }
  return { text: words.join(""), unread };
}
