"""The colours of a chart's series, for the screen and for paper."""

# After Okabe and Ito, and Paul Tol: safe for colour-blind eyes. A place is the same hue in both.
# None is grey, which is for those who are not named.
ON_LIGHT = ("#0072b2", "#c85200", "#008a65", "#b2508a", "#a67400", "#3f97c9", "#5b4bb0", "#8c1d40")
ON_DARK = ("#56b4e9", "#ff9247", "#3cc9a0", "#e08fbd", "#e6c84a", "#a6dcf5", "#a79bf2", "#ff6b7f")
