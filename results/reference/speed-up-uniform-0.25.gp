# From pivot, which does not replace this file once it is edited: e887ee3870a46954
# To draw the plot again, run: gnuplot speed-up-uniform-0.25.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.25.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.25.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.25.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        5.41502     4.72689     5.94864
7        12.7229     9.87081     14.019
10       26.0417     23.0663     28.3364
14       44.8958     20.6055     46.6521
20       37.4219     25.238      44.9388
28       56.6667     28.7278     58.7957
40       73.1293     42.8029     88.8982
56       106.743     76.9289     117.097
75       92.2581     76.357      107.077
100      118.981     112.16      125.63
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        4.79021     4.25672     5.21845
7        10.1783     8.35773     10.8643
10       18.5185     15.4672     20.3479
14       30.5674     19.7489     33.8595
20       45.619      40.7359     49.6142
28       64.7619     56.441      67.5209
40       68.6901     53.0156     87.9469
56       118.839     72.526      143.814
75       106.716     90.2204     118.149
100      129.798     121.078     140.694
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        4.85816     4.39773     5.6778
7        12.1244     9.50334     13.1802
10       23.8663     21.0704     25.7319
14       28.9262     9.88333     38.2335
20       16.8662     9.23103     18.4712
28       23.1031     18.5759     23.7399
40       25          20.2193     27.0275
56       27.2403     23.5231     30.7164
75       27.1347     23.9854     28.6911
100      25.4455     23.9945     26.396
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        2.78455     2.59112     3.0269
7        5.78986     4.56879     6.13284
10       8.84956     7.2334      9.22835
14       12.8657     7.49001     14.0171
20       19.5112     17.5616     21.476
28       25.3102     22.8212     26.6787
40       28.8591     22.1646     31.9787
56       37.1239     23.7784     41.1426
75       23.0274     21.3738     24.747
100      26.0121     25.8389     27.0307
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.20968     2.06073     2.42079
7        2.94834     2.79115     3.09064
10       3.4965      3.26336     3.64675
14       3.65254     3.39946     3.80597
20       3.80159     3.40092     4.02188
28       3.75        3.50662     4.12258
40       4.3         3.93274     4.68414
56       4.11275     3.95516     4.72298
75       4.52532     4.08607     5.37463
100      4.50088     4.17716     4.90771
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.658654    0.61811     0.691933
7        0.976773    0.872051    1.00107
10       1.08696     0.973914    1.11595
14       1.02864     0.991503    1.05451
20       0.895327    0.808588    0.928746
28       0.569832    0.525663    0.598797
40       0.613409    0.575932    0.613651
56       0.626119    0.598383    0.699454
75       0.638393    0.62311     0.688504
100      0.637717    0.603275    0.669035
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.13223     1.02611     1.1772
7        1.35654     1.28537     1.39087
10       1.43885     1.33322     1.48704
14       1.44147     1.31642     1.46729
20       1.45152     1.28428     1.52628
28       1.4069      1.31705     1.47194
40       1.31498     1.29232     1.48463
56       1.38221     1.28907     1.54605
75       1.31193     1.30319     1.43784
100      1.29798     1.15838     1.36037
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
5        0.938356    0.873856    0.999958
7        0.914188    0.875708    0.992862
10       0.956938    0.906689    1.01259
14       0.959911    0.935738    0.99409
20       0.9667      0.925989    1.02569
28       0.966825    0.869477    1.04413
40       0.964126    0.894481    1.08649
56       0.928097    0.916759    1.03873
75       0.94702     0.94702     1.01743
100      0.984674    0.924821    1.01302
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
set label 'Speed-up over bfs on uniform:0.25' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.39998 : 189.01]
set ytics ('1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100)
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
set yrange [0.47949 : 1.6949]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle
unset multiplot
unset output
