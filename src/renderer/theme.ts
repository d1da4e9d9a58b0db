import { buttonDark, createTheme, drawerDark, type GlobalThemeOverrides } from 'naive-ui'
import { computed, ref, watchEffect } from 'vue'

// One blue for data and one orange for what is wrong: they differ for every kind of colour
// blindness, and neither is ever the only sign of anything.
const LIGHT = {
  paper: '#ffffff',
  panel: '#f5f4f1',
  ink: '#1f2328',
  muted: '#5b6169',
  line: '#dedcd6',
  edge: '#8b9097',
  accent: '#17609c',
  'other-blue': '#56b4e9',
  'accent-soft': '#e3eef7',
  wrong: '#a8480a',
  'wrong-soft': '#fcecdd',
}
const DARK: typeof LIGHT = {
  paper: '#1b1d21',
  panel: '#24272c',
  ink: '#e8e6e1',
  muted: '#a6abb3',
  line: '#383c43',
  edge: '#747a83',
  accent: '#7db8e8',
  'other-blue': '#2f7fc4',
  'accent-soft': '#233a4e',
  wrong: '#f2a866',
  'wrong-soft': '#45301d',
}

export const INTERFACE_FONT = "system-ui, 'Segoe UI', 'Noto Sans', sans-serif"
export const FORM_FONT = "'Charis SIL', serif"

const query = matchMedia('(prefers-color-scheme: dark)')
const isDark = ref(query.matches)
query.addEventListener('change', ({ matches }) => (isDark.value = matches))

/** The colours of the charts. Style sheets have the same ones as `var(--ink)` and so on. */
export const palette = computed(() => (isDark.value ? DARK : LIGHT))

watchEffect(() => {
  const variables = { ...palette.value, 'interface-font': INTERFACE_FONT, 'form-font': FORM_FONT }
  for (const [name, value] of Object.entries(variables)) {
    document.documentElement.style.setProperty(`--${name}`, value)
  }
})

/** Naive UI's own dark theme would bring the styles of all its components. */
const darkTheme = createTheme([buttonDark, drawerDark])

export const naiveTheme = computed(() => {
  const { accent, paper, ink, edge } = palette.value
  const themeOverrides: GlobalThemeOverrides = {
    common: {
      primaryColor: accent,
      primaryColorHover: accent,
      primaryColorPressed: accent,
      modalColor: paper,
      textColor2: ink,
      borderColor: edge,
      // As high as the fields beside them.
      heightMedium: '32px',
      borderRadius: '5px',
      fontFamily: INTERFACE_FONT,
    },
  }
  return { theme: isDark.value ? darkTheme : null, themeOverrides }
})
