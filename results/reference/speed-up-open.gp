# From pivot, which does not replace this file once it is edited: 020a1b13bee13681
# To draw the plot again, run: gnuplot speed-up-open.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-open.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-open.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-open.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        7.82787     7.053       8.64854
7        12.7211     10.2452     13.4567
10       26.6216     16.1144     29.0872
14       57.0946     47.165      62.4985
20       102.907     99.6956     105.097
28       148.035     136.746     156.509
40       204.58      170.013     233.396
56       310.263     288.573     334.141
75       279.518     241.969     314.352
100      385.915     373.079     410.775
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        6.5411      6.07026     7.27153
7        13.2155     8.87358     14.926
10       28.4477     23.909      30.8258
14       55.9603     30.5599     62.7297
20       100.283     70.9279     110.021
28       152.36      136.421     157.562
40       216.828     208.162     231.349
56       311.005     233.023     329.752
75       290         248.63      308.973
100      377.064     364.037     399.371
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        4.31151     4.07707     4.91391
7        7.95745     6.94678     8.26347
10       15.7916     14.2773     16.2745
14       26.6983     25.8555     27.933
20       27.2308     26.548      27.9232
28       30          28.1739     30.605
40       6.66667     6.37932     6.8722
56       6.80628     6.71941     6.84978
75       5.97169     5.88731     6.04139
100      6.52381     6.39345     6.60629
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        2.56376     2.47645     2.70021
7        3.5283      3.30219     3.67432
10       4.14737     3.81468     4.29486
14       6.14545     5.09538     6.61109
20       8.48921     7.91958     8.85571
28       10.0593     9.74243     10.4547
40       12.5234     12.1582     12.817
56       14.1304     13.8177     14.3196
75       9.91453     9.70638     10.0445
100      11.3693     11.2376     11.5054
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        3.7451      3.52555     3.92409
7        6.07143     4.84282     6.34104
10       8.30348     7.51692     8.48389
14       13.9669     13.1713     14.1918
20       16.6981     14.2939     19.5762
28       20.8615     18.593      23.8877
40       31.5294     29.6852     32.3928
56       38.2916     36.9261     40.3388
75       48.0829     41.5996     49.3932
100      56.6897     49.1486     59.5447
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.368726    0.351349    0.389181
7        0.32807     0.312604    0.333444
10       0.304247    0.287401    0.309443
14       0.281667    0.27421     0.289529
20       0.388584    0.377392    0.397724
28       0.464384    0.455572    0.469563
40       0.50566     0.502663    0.512745
56       0.53719     0.532288    0.539355
75       0.551069    0.548218    0.553589
100      0.563014    0.558442    0.564552
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.00526     0.975994    1.04644
7        0.986807    0.940892    1.02267
10       0.985       0.936356    1.05575
14       0.988304    0.968865    1.06068
20       1.00568     0.997265    1.05942
28       0.994135    0.986692    1.04868
40       0.992593    0.965848    1.05363
56       0.970149    0.958933    1.03787
75       0.976842    0.947862    1.05545
100      0.979738    0.951821    1.05819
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
5        0.729008    0.68898     0.771501
7        0.701689    0.671707    0.720165
10       0.697345    0.661619    0.707437
14       0.695473    0.674795    0.716299
20       0.686047    0.669264    0.703303
28       0.664706    0.644479    0.675145
40       0.641148    0.63412     0.650543
56       0.637255    0.625591    0.640352
75       0.636488    0.630174    0.638371
100      0.627481    0.620944    0.63142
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
set label 'Speed-up over bfs on open' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.19493 : 577.85]
set ytics ('0.3×' 0.3, '1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100, '300×' 300)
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
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.57884 : 1.1378]
set ytics ('0.6×' 0.6, '0.7×' 0.7, '0.8×' 0.8, '0.9×' 0.9, '1×' 1, '1.1×' 1.1)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
