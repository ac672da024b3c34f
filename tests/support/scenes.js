/** A scene that no solver made: these values, all in view, and whatever else is given. */
export function sceneOf(values, rest = {}) {
  return {
    ...{ size: values.length, first: 0, values, goals: [], focus: 0 },
    ...{ marks: [], bands: [], arcs: [], pointers: [], tints: [], rows: [], notes: [] },
    ...{ gap: null, stray: null, token: null, verdict: null, sentence: "", line: "", chapter: "" },
    ...rest,
  };
}

export function arc(from, to, kind = "main", rest = {}) {
  return { from, to, kind, label: null, beyond: null, ...rest };
}
