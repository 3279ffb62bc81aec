import { useEffectEvent, useLayoutEffect, useState } from 'react'

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement

/**
 * Keeps what the field with this id was given before React took over, by typing or by the browser's Back button, and
 * reports it once to `onValue`. React would put a text area's first text back, and would tell no controlled field's owner.
 * Several fields may report before the next render, so an `onValue` that changes shared state needs an updater function.
 */
export function useEarlyValue(id: string, onValue: ((value: string) => void) | undefined): void {
  // Read while rendering, since React resets the element before any effect runs.
  const [early] = useState(() => editedValue(controlWith(id)))
  const report = useEffectEvent((value: string) => onValue?.(value))
  useLayoutEffect(() => {
    const control = controlWith(id)
    if (!control || early === null) return
    control.value = early
    report(early)
  }, [id, early])
}

function controlWith(id: string): Control | null {
  return typeof document === 'undefined' ? null : (document.getElementById(id) as Control | null)
}

/** Null if the control holds what the server sent, or holds files, which no script can set. */
function editedValue(control: Control | null): string | null {
  if (!control || control.type === 'file') return null
  const sent =
    control instanceof HTMLSelectElement
      ? ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value
      : control.defaultValue
  return control.value === sent ? null : control.value
}
