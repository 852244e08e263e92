/** Words keyed sentences from one Fluent catalogue. docs/languages.md describes the functions that it may call. */

import { FluentBundle, FluentNone, FluentNumber, FluentResource, FluentType, type FluentValue } from "@fluent/bundle";

export type Argument = string | number | boolean | Phrase | null | undefined | readonly Argument[];
export type Arguments = Readonly<Record<string, unknown>>;
export interface Phrase {
  key: string;
  args?: Arguments;
}
type Options = Record<string, FluentValue>;

const isPhrase = (value: unknown): value is Phrase => typeof value === "object" && !!value && "key" in value;

/** A phrase or a list, which is worded only once the sentence has said in which form. */
class Nested extends FluentType<unknown> {
  #wording: Wording;

  constructor(value: unknown, wording: Wording) {
    super(value);
    this.#wording = wording;
  }

  toString(): string {
    return this.#wording.word(this.value);
  }
}

function plain(value: FluentValue): unknown {
  return value instanceof FluentNone ? undefined : value instanceof FluentType ? value.value : value;
}

const members = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());

function who(people: unknown[]): string {
  const you = people.some((person) => isPhrase(person) && person.key === "you");
  if (people.length > 1) return you ? "you-and-others" : "others";
  return you ? "you" : people.length ? "one" : "nobody";
}

export class Wording {
  readonly code: string;
  #bundle: FluentBundle;
  #numerals: Intl.NumberFormat;
  #forms: [key: string, text: string][] | null = null;

  constructor(code: string, catalogue: string) {
    this.code = code;
    this.#numerals = new Intl.NumberFormat(code);
    const say = ([value]: FluentValue[], options: Options) => this.word(plain(value), options);
    this.#bundle = new FluentBundle(code, {
      useIsolating: false, // names are marked off as they arrive, and only those that need it
      functions: {
        SAY: say,
        CAPITAL: (values, options) => say(values, options).replace(/^./u, (first) => first.toUpperCase()),
        WHO: ([value]) => who(members(plain(value))),
        GENDER: ([value]) => this.#gender(plain(value)),
        STARTS: (values, options) => {
          const text = say(values, {}).toLowerCase();
          const starts = String(options.with).split(" ");
          return starts.some((start) => text.startsWith(start)) ? "yes" : "no";
        },
        SIZE: ([value]) => new FluentNumber(members(plain(value)).length),
      },
    });
    this.#bundle.addResource(new FluentResource(catalogue));
  }

  has(key: string): boolean {
    return this.#bundle.hasMessage(key);
  }

  /** The options go to a phrase as further arguments, so that a sentence can ask for its case or number. */
  word(value: unknown, options: Options = {}): string {
    if (typeof value === "string") return value;
    if (typeof value === "number") return this.#numerals.format(value);
    if (isPhrase(value)) {
      const text = this.#format(value.key, { ...value.args, ...options }) ?? this.#lack(value.key);
      this.#forms?.push([value.key, text]);
      return text;
    }
    if (!Array.isArray(value)) return this.#lack("an argument");
    const [key, items] = [`list-${options.join ?? "and"}`, value.map((item) => this.word(item, options))];
    return items.slice(1).reduce((text, last, place) => {
      const args = { items: text, last };
      return (place < items.length - 2 && this.#format(key, args, "before")) || this.word({ key, args });
    }, items[0] ?? "");
  }

  /** Each phrase inside a sentence, in the form that the sentence gives it. */
  formsIn(value: unknown): [key: string, text: string][] {
    const forms = (this.#forms = []);
    this.word(value);
    this.#forms = null;
    return forms;
  }

  #gender(value: unknown): string {
    return (isPhrase(value) && this.#format(value.key, value.args ?? {}, "gender")) || "other";
  }

  #format(key: string, args: Arguments, attribute?: string): string | undefined {
    const message = this.#bundle.getMessage(key);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern === undefined || pattern === null) return undefined;
    const given = Object.entries(args).filter(([, value]) => value !== undefined && value !== null);
    // A selector may ask for an argument that isn't there, and then takes its default. So errors are no cause to stop.
    return this.#bundle.formatPattern(pattern, Object.fromEntries(given.map(([n, v]) => [n, this.#variable(v)])), []);
  }

  #variable(value: unknown): FluentValue | number {
    if (typeof value === "boolean") return String(value);
    if (typeof value === "string" || typeof value === "number" || value instanceof FluentType) return value;
    return new Nested(value, this);
  }

  #lack(what: string): string {
    console.error(`The ${this.code} catalogue lacks ${what}`);
    return what;
  }
}
