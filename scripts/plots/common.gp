# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one
