import { render } from "preact";

import { App, failure } from "./App";
import { catchDroppedFocus } from "./board/focus";
import { searchModule } from "./engine/modules";
import { acceptPastesAndDrops } from "./state/intake";
import { followHistory } from "./state/opening";
import "./style/index.css";

render(<App />, document.body);
followHistory((message) => (failure.value = message));
acceptPastesAndDrops();
catchDroppedFocus();

// Whoever touches the page will soon want the solver. If this fails, whatever needs it tries again and says why.
const touched = new AbortController();
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(
    type,
    () => {
      touched.abort();
      searchModule().catch(() => undefined);
    },
    touched,
  );
}
