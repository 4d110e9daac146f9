import { byId, element } from "./dom.ts";
import { drawFailure, drawMessage } from "./draw-message.ts";
import type { ChatMessage } from "./protocol.ts";
import type { Scene } from "./scene.ts";
import { locale, word } from "./words.ts";

const NEAR_BOTTOM_PX = 40;
/** Most answers come sooner than this, and a placeholder would only flicker. */
const SENDING_SHOWN_AFTER_MS = 400;

/**
 * The control of an edited message that reads as the focused one did. Failing that it is the message itself, so that
 * the next Enter never stakes a sum that was not chosen. "Again" is the same bet only while its label is the same.
 */
function successor(focused: Element, after: HTMLElement): HTMLElement {
  if (!focused.matches(".control")) return after;
  const controls = [...after.querySelectorAll<HTMLElement>(".control:not(:disabled)")];
  return controls.find((control) => control.textContent === focused.textContent) ?? after;
}

/** The scrolling list of messages. */
export class Channel {
  readonly #scroller = byId("scroller");
  readonly #log = byId("messages");
  readonly #shown = new Map<string, { node: HTMLElement; source: string }>();
  #followsLatest = true;
  #lastSeen = { scrollHeight: 0, scrollTop: 0, clientHeight: 0 };
  #notices = 0;

  constructor(private readonly scene: Scene) {
    this.#scroller.addEventListener("scroll", () => this.#noteScroll());
    const resizes = new ResizeObserver(() => (this.#followsLatest ? this.showLatest() : this.#noteScroll()));
    resizes.observe(this.#log);
    resizes.observe(this.#scroller);
  }

  showLatest(): void {
    this.#followsLatest = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#noteScroll();
  }

  /** Leaves alone what has not changed, so that a reconnection is neither seen nor read out again. */
  showOnly(messages: ChatMessage[]): void {
    const ids = new Set(messages.map(({ id }) => id));
    for (const id of this.#shown.keys()) if (!ids.has(id)) this.remove(id);
    for (const message of messages) this.put(message);
  }

  put(message: ChatMessage, body?: HTMLElement): void {
    const before = this.#shown.get(message.id);
    const source = JSON.stringify([message, locale]);
    if (before?.source === source && !body) return;
    // The scroll event may be a frame behind the reader.
    this.#noteScroll();
    const node = drawMessage(message, this.scene, body);
    this.#shown.set(message.id, { node, source });
    if (!before) {
      this.#insertInOrder(node, message.id);
      return;
    }
    const focused = document.activeElement;
    const heir = focused && before.node.contains(focused) ? successor(focused, node) : undefined;
    before.node.replaceWith(node);
    heir?.focus({ preventScroll: true });
  }

  remove(id: string): void {
    const node = this.#shown.get(id)?.node;
    this.#shown.delete(id);
    if (node?.contains(document.activeElement)) this.#scroller.focus({ preventScroll: true });
    node?.remove();
  }

  /** Shows why a press on this message came to nothing or, with no text, takes that away. */
  setFailure(id: string, text?: string): void {
    const node = this.#shown.get(id)?.node;
    node?.querySelector(".failure")?.remove();
    if (text) node?.append(drawFailure(text));
  }

  isNotice(id: string): boolean {
    return id.startsWith("notice-");
  }

  /** Stands in for the reply to a command until `answered` settles, and says so if none came. */
  async awaitReply(invocation: ChatMessage["invocation"], answered: Promise<boolean>): Promise<void> {
    const notice: ChatMessage = {
      id: `notice-${++this.#notices}`,
      sentAt: Date.now(),
      invocation,
      content: "",
      embeds: [],
      rows: [],
      pictures: [],
      downloads: [],
      edited: false,
      loading: true,
      isPrivate: false,
      pingsViewer: false,
    };
    const sending = element("div", { class: "thinking" }, word("sending"));
    const timer = setTimeout(() => this.put(notice, sending), SENDING_SHOWN_AFTER_MS);
    try {
      if (await answered) return;
    } finally {
      clearTimeout(timer);
      this.remove(notice.id);
    }
    this.put({ ...notice, loading: false, isPrivate: true }, drawFailure(word("noAnswer")));
  }

  /** A change of size also moves the view or leaves a gap. Only the reader's own scrolling up stops the following. */
  #noteScroll(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    const last = this.#lastSeen;
    const resized = scrollHeight !== last.scrollHeight || clientHeight !== last.clientHeight;
    if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX) this.#followsLatest = true;
    else if (scrollTop < last.scrollTop && !resized) this.#followsLatest = false;
    this.#lastSeen = { scrollHeight, scrollTop, clientHeight };
  }

  /** Discord's ids rise with time. A notice has no such id, and goes last. */
  #insertInOrder(node: HTMLElement, id: string): void {
    const isLater = (other: string) => !this.isNotice(id) && !this.isNotice(other) && BigInt(other) > BigInt(id);
    const next = [...this.#log.children].find((other) => isLater(other.getAttribute("data-id") ?? ""));
    this.#log.insertBefore(node, next ?? null);
  }
}
