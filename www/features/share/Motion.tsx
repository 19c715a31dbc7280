// The part of Share that gives the whole search: as a GIF, and as a deck.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../../core/strings";
import { Button } from "../../core/view/parts/Button";
import type { Watch } from "../../core/watch/model/watch";
import { printPages } from "../../kit/print";
import { Gif } from "./gif";
import { toPixels, toSvg } from "./image-files";
import { deckOf, filmOf } from "./model/film";
import { slideOf } from "./slide";
import { shareWords } from "./strings";

interface Props {
  watch: Watch;
  save(ending: string, file: Blob): void;
}

export function Motion({ watch, save }: Props) {
  const share = shareWords();
  const { levels } = words();
  const [gifProgress, setGifProgress] = useState<number>();
  const [notice, setNotice] = useState("");
  const job = useRef<AbortController>(null);
  useLayoutEffect(() => () => job.current?.abort(), []);

  async function saveGif(): Promise<void> {
    job.current = new AbortController();
    const { signal } = job.current;
    const gif = new Gif();
    const frames = filmOf(watch, slideOf);
    setNotice("");
    try {
      let next = frames.next();
      while (!next.done) {
        const frame = next.value;
        setGifProgress(frame.done);
        gif.add(await toPixels(toSvg(frame.draw())), frame.milliseconds);
        if (signal.aborted) return;
        next = frames.next();
      }
      save("search.gif", gif.finish());
      const wasCutShort = next.value;
      if (wasCutShort) setNotice(share.gifCut);
    } finally {
      frames.return(false);
      setGifProgress(undefined);
    }
  }

  function printDeck(): void {
    const { slides, steps } = deckOf(watch, slideOf);
    setNotice(steps > slides.length ? share.deckCut(slides.length, steps) : "");
    printPages(() => <div class="deck">{slides}</div>);
  }

  return (
    <>
      <div class="row">
        <Button
          label={share.gif}
          data-export="gif"
          isIdle={gifProgress !== undefined}
          onPress={saveGif}
        />
        {gifProgress === undefined ? (
          <Button label={share.deck} onPress={printDeck} />
        ) : (
          <>
            <progress aria-label={share.gif} value={gifProgress} />
            <Button label={levels.cancel} onPress={() => job.current?.abort()} />
          </>
        )}
      </div>
      {notice && <p role="status">{notice}</p>}
    </>
  );
}
