/** Each hat as filled shapes in a 60 by 50 box, back to front. */

type Drawing = [path: string, fill: string][];

const HATS: Record<string, Drawing> = {
  Fairy: [
    ["M30 12q1-8 8-9", "none"],
    ["M30 11C14 11 15 32 5 44q8 2 13-4 5 9 12 2 7 7 12-2 5 6 13 4C45 32 46 11 30 11z", "#d9a6f2"],
    ["M20 17q10-13 20 0l-6-1-4 5-4-5z", "#6cbf4b"],
  ],
  Party: [
    ["M30 8L14 44q16 6 32 0z", "#58a8ee"],
    ["M24 22l14 5 4 9-21-7z", "#ffcf4a"],
    ["M25 7a5 5 0 1 0 10 0 5 5 0 1 0-10 0", "#f78fb8"],
  ],
  Sprout: [
    ["M11 45q1-19 19-19t19 19z", "#b98552"],
    ["M30 27V17C28 4 14 4 10 7q4 13 20 10Q46 18 51 4C40 1 31 6 30 17", "#6cbf4b"],
  ],
  Sailor: [
    ["M14 32q2-18 16-18t16 18z", "#fff"],
    ["M5 27q25 8 50 0l-6 17q-19 5-38 0z", "#fff"],
    ["M8 35q22 7 44 0l-1 4q-21 6-42 0z", "#2f6fc0"],
  ],
  Bonnet: [
    ["M3 38q27-16 54 0-27 16-54 0z", "#fbe7a6"],
    ["M15 36q0-22 15-22t15 22q-15 6-30 0z", "#fbe7a6"],
    ["M15 30q15 6 28 1l10-8v16l-9-3q-14 6-29 0z", "#f78fb8"],
  ],
  Archer: [
    ["M34 28Q36 6 55 3 54 22 34 28z", "#ee6a5c"],
    ["M4 43L30 15l22 26z", "#3f9a4d"],
    ["M3 44l51-13-2 14z", "#6cbf4b"],
  ],
  Rainbow: [
    ["M4 44a26 30 0 0 1 52 0z", "#ee6a5c"],
    ["M11 44a19 22 0 0 1 38 0z", "#ffcf4a"],
    ["M18 44a12 14 0 0 1 24 0z", "#58a8ee"],
  ],
  Crown: [
    ["M11 45L6 14l13 13L30 7l11 20 13-13-5 31z", "#ffcf4a"],
    ["M30 29l5 6-5 6-5-6z", "#c8374b"],
  ],
  Wizard: [
    ["M3 42q27-12 54 0-27 11-54 0z", "#5b4bb5"],
    ["M16 40L28 6l16-3-8 9 8 28q-14 4-28 0z", "#7563d6"],
    ["M30 21l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", "#ffcf4a"],
  ],
  Pirate: [
    ["M2 38q10-2 13-15t15-13 15 13 13 15q-6 10-28 4-22 6-28-4z", "#4a4f5c"],
    ["M23 25a7 7 0 1 1 14 0l-3 8h-8zM27 24v1M33 24v1", "#fff"],
  ],
  Jester: [
    ["M14 42Q14 24 4 24q14-16 26 6v12z", "#ee6a5c"],
    ["M46 42q0-18 10-18-14-16-26 6v12z", "#58a8ee"],
    ["M21 42q0-22 9-34 9 12 9 34z", "#6cbf4b"],
    ["M13 39h34v7H13zM26 6a4 4 0 1 0 8 0 4 4 0 1 0-8 0", "#ffcf4a"],
  ],
  Beanie: [
    ["M24 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0", "#fff"],
    ["M11 38q0-24 19-24t19 24z", "#f79a3e"],
    ["M9 36h42v10H9zM17 36v10M26 36v10M34 36v10M43 36v10", "#3fc6b7"],
  ],
};

/** A hat that we have no drawing for is a top hat, in a colour that its name picks. */
export function hatDrawing(name: string): Drawing {
  if (Object.hasOwn(HATS, name)) return HATS[name];
  const hue = [...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % 360;
  return [
    ["M5 42q25-9 50 0-25 10-50 0zM17 40L15 9h30l-2 31q-13 4-26 0z", `hsl(${hue} 55% 60%)`],
    ["M17 32q13 4 26 0v8q-13 4-26 0z", "#fffaea"],
  ];
}
