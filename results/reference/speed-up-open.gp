# From pivot, which does not replace this file once it is edited: 039991ac7cbd3893
# To draw the plot again, run: gnuplot speed-up-open.gp
reset
set encoding utf8
set terminal svg size 560,609 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-open.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.806in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-open.pdf'
# set terminal pngcairo size 1120,1218 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-open.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        16.6667     10.5986     20.9226
7        25.2222     20.1475     30.5932
10       40.5694     35.6145     47.6192
14       67.4497     63.3159     78.9793
20       154.874     135.34      175.346
28       176.754     169.21      206.405
40       304.114     263.308     345.314
56       464.336     433.138     531.136
75       472.034     416.294     581.003
100      537.313     448.209     710.084
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        14.5833     10.6231     16.5666
7        24.0212     21.3924     30.3492
10       28.934      27.6763     47.3469
14       69.0722     17.4087     80.7167
20       122.222     112.644     134.146
28       179.911     166.085     205.16
40       306.306     230.119     340.326
56       447.439     323.908     538.304
75       468.067     436.915     583.752
100      565.445     485.573     705.696
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        10.041      8.28438     11.0693
7        14.9835     11.8166     19.1541
10       23.0303     20.3461     27.9303
14       31.8542     27.2437     37.1835
20       25.2353     19.899      28.9912
28       6.60656     6.1704      7.65879
40       7.76256     7.12528     8.87236
56       8.2793      7.95964     8.87383
75       6.80929     5.86761     8.0757
100      8.18182     7.40558     9.22277
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.76259     1.66692     2.02041
7        2.78528     2.46205     3.35314
10       3.75        3.38639     4.46727
14       5           4.61656     5.675
20       6.98697     5.45427     7.78429
28       7.46296     6.03929     9.19468
40       8.58586     7.75067     9.62563
56       10.375      9.95473     11.7225
75       7.41678     6.65378     8.17207
100      8.64        7.36713     10.1489
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.64579     2.11772     2.86721
7        3.75207     3.28741     5.79876
10       12.8668     11.1977     13.8774
14       17.3276     13.1441     20.4818
20       24.2373     20.875      25.3001
28       26.2541     25.4928     35.731
40       35.6394     31.3383     39.5591
56       45.0475     39.9217     49.7413
75       46.4167     40.9464     53.5398
100      53.202      46.529      72.9467
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.480392    0.429415    0.564543
7        0.445098    0.361375    0.533043
10       0.440154    0.418414    0.519533
14       0.328969    0.320464    0.381274
20       0.470911    0.375078    0.54015
28       0.52        0.514747    0.591358
40       0.596491    0.551543    0.659086
56       0.629981    0.599444    0.69825
75       0.620267    0.579215    0.732675
100      0.675       0.606516    0.694868
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.1036      0.870425    1.18986
7        1.00442     0.896146    1.19776
10       1.16208     1.01442     1.25745
14       1.02551     0.830385    1.25046
20       0.993056    0.829925    1.16093
28       0.931792    0.882999    1.14599
40       0.955056    0.791569    1.12629
56       1.08143     0.860932    1.20648
75       0.948893    0.834923    1.17268
100      1.05882     0.845574    1.19891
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
5        0.76324     0.685826    0.826268
7        0.769492    0.645712    0.840686
10       0.857143    0.682715    0.887494
14       0.785156    0.700252    0.846747
20       0.817143    0.701436    0.848767
28       0.73945     0.68209     0.869977
40       0.790698    0.71226     0.889338
56       0.821782    0.764503    0.920973
75       0.760929    0.590832    0.909982
100      0.692308    0.665216    0.829301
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
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.929 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5928, screen 0.8966
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.22427 : 1014.7]
set ytics ('1×' 1, '10×' 10, '100×' 100, '1000×' 1000)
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
set yrange [0.54595 : 1.3608]
set ytics ('0.6×' 0.6, '0.8×' 0.8, '1×' 1, '1.2×' 1.2)
set label 'board size N' noenhanced at graph 0.5, screen 0.158 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
