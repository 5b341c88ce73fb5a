# From pivot, which does not replace this file once it is edited: bf8e6dead03a386f
# To draw the plot again, run: gnuplot speed-up-scatter-0.40.gp
reset
set encoding utf8
set terminal svg size 560,609 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-scatter-0.40.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.806in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.40.pdf'
# set terminal pngcairo size 1120,1218 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.40.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        9.93243     8.9177      13.7382
7        15.8824     13.5279     16.1263
10       9.77513     9.51218     10.6915
14       14.7664     11.7104     15.5749
20       10.6081     8.29356     11.2243
28       6.17325     5.56926     6.43541
40       6.63333     5.75073     7.35313
56       7.56881     7.20089     7.90965
75       8.25949     7.18003     8.64033
100      8.74715     8.26608     8.90126
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        2.46231     2.2793      3.1545
7        3.11538     2.86587     3.3141
10       3.60488     3.37096     4.37648
14       5.19737     4.92213     5.34267
20       4.66568     4.46202     5.45542
28       4.54032     4.23206     4.7653
40       4.25214     3.98387     4.6633
56       4.28571     4.1364      4.44837
75       3.17518     2.83636     3.34399
100      3.2         3.02066     3.38304
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        5.30686     4.23433     7.04139
7        8.1         7.43573     9.24422
10       11.6562     11.1982     13.3408
14       17.3246     10.1776     18.662
20       13.1933     10.9025     13.7245
28       6.4123      5.63617     6.70557
40       7.31618     6.4928      8.04413
56       8.68421     7.80549     8.70836
75       8.33866     6.97751     8.94957
100      8.84793     7.45157     9.63199
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.05        0.983858    1.32739
7        1.54286     1.42067     1.68585
10       1.94474     1.85781     2.17142
14       2.64657     2.52961     2.95809
20       3.36549     3.09382     3.718
28       4.05036     3.69727     4.20943
40       4.18067     4.04012     4.49255
56       4.53297     4.31256     4.67192
75       3.40287     3.08133     3.63002
100      3.58879     3.22548     3.74251
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.4         1.2446      1.75141
7        1.32245     1.22164     1.46435
10       1.48692     1.35123     1.76378
14       1.49057     1.40786     1.53317
20       1.38938     1.37697     1.47217
28       1.3599      1.32357     1.38925
40       1.30921     1.2325      1.35239
56       1.23134     1.19051     1.23134
75       1.16518     1.10375     1.21769
100      1.15663     1.1117      1.1895
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.63913     0.632323    0.822117
7        0.95858     0.884266    1.09854
10       1.10795     1.05083     1.27941
14       1.30579     1.23983     1.35939
20       1.35345     1.16377     1.4118
28       1.33097     1.23126     1.39481
40       1.32138     1.20941     1.38848
56       1.26923     1.19216     1.3238
75       1.32487     1.20299     1.37049
100      1.2973      1.22442     1.34824
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        0.830508    0.812988    1.09744
7        1.06931     0.971395    1.16773
10       1.11631     1.02138     1.28388
14       1.12057     1.05005     1.18624
20       1.03974     0.970193    1.16728
28       1.09109     1.01792     1.11616
40       1.03754     0.998656    1.12484
56       1.0443      1.03165     1.06772
75       1.03571     0.973409    1.05227
100      1.01319     0.915467    1.06891
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.93038     0.861256    1.09503
7        0.972973    0.846556    1.00593
10       0.95478     0.889716    1.06829
14       0.969325    0.894249    1.01489
20       0.926254    0.926254    0.987387
28       0.952623    0.900762    1.00035
40       0.947619    0.925838    0.976755
56       0.959302    0.933368    0.971641
75       0.915789    0.883754    0.97826
100      0.950495    0.930299    0.996703
END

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

set multiplot
set label 'Speed-up over bfs on scatter:0.40' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.929 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5928, screen 0.8966
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.52596 : 22.436]
set ytics ('1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.105, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.069, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.033, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.105, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.069, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.033, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.105, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.069, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.033

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2266, screen 0.5304
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.578 : 1.9295]
set ytics ('0.6×' 0.6, '0.8×' 0.8, '1×' 1, '1.2×' 1.2, '1.4×' 1.4, '1.6×' 1.6, '1.8×' 1.8)
set label 'board size N' noenhanced at graph 0.5, screen 0.158 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle
unset multiplot
unset output
