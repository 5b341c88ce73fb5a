# From pivot, which does not replace this file once it is edited: 091935131cd2d97f
# To draw the plot again, run: gnuplot speed-up-uniform-0.10.gp
reset
set encoding utf8
set terminal svg size 560,609 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.10.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.806in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.10.pdf'
# set terminal pngcairo size 1120,1218 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.10.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        18.5897     12.8165     21.5251
7        43.6612     37.5209     48.9966
10       80.2469     58.3345     96.0942
14       143.969     106.788     155.815
20       181.996     71.3045     212.381
28       280         235.707     319.022
40       464.689     356.992     555.242
56       731.159     619.213     854.187
75       767.123     490.308     974.329
100      855.895     728.746     1276.04
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        14.2857     13.4884     16.0902
7        39.3596     36.6852     41.3437
10       93.3014     64.008      94.7982
14       128.92      89.5681     146.531
20       180.819     167.371     217.343
28       306.667     268.967     335.831
40       542.904     293.683     630.089
56       738.636     677.115     833.935
75       861.538     600.22      992.503
100      975.124     808.276     1261.43
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        10.4693     8.9661      13.4096
7        25.2848     20.3015     27.3301
10       47.3301     37.4483     51.4518
14       67.5182     52.5755     76.401
20       48.4971     42.7548     52.2887
28       13.5294     12.4062     14.9889
40       15.3738     14.1276     17.0125
56       15.2941     14.9002     16.3659
75       15.6643     14.6708     15.9174
100      16.0656     14.9195     16.8041
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        2           1.6279      2.21014
7        4.46369     3.87616     4.64605
10       5.9633      4.73368     6.76988
14       8.68545     7.455       9.43775
20       11.3686     9.99242     13.2418
28       15.9406     12.8982     15.9406
40       17.5        14.6106     18.5569
56       19.403      16.3301     20.0986
75       13.7087     13.1701     14.329
100      15.68       14.9794     16.1959
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.16418     1.74139     2.50163
7        6.44355     4.91294     7.34652
10       9.5122      8.35073     10.8942
14       12.8028     11.2727     14.5602
20       22.3733     18.2409     24.9274
28       25.9259     25.9259     31.9997
40       36.3938     33.5362     44.0692
56       46.4286     39.6143     61.1057
75       65.4971     54.5858     72.1337
100      61.25       55.8951     79.1107
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.573123    0.547838    0.635651
7        0.539865    0.533193    0.589931
10       0.515873    0.473197    0.551697
14       0.37        0.339861    0.383627
20       0.502395    0.465385    0.518679
28       0.562937    0.517685    0.589364
40       0.623106    0.601324    0.667114
56       0.65        0.609716    0.670326
75       0.666667    0.636296    0.68527
100      0.671233    0.642733    0.681432
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.1284      1.04538     1.23214
7        1.3406      1.12264     1.47412
10       1.24204     1.1004      1.32508
14       1.14907     1.07139     1.22959
20       1.1025      1.01951     1.15285
28       1.02548     0.953507    1.06562
40       1.00305     0.957448    1.09168
56       0.907821    0.866568    0.986259
75       0.957265    0.911503    1.00835
100      0.942308    0.890393    0.989495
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
5        0.881459    0.865497    0.961926
7        0.853632    0.767908    0.95358
10       0.898618    0.855825    0.960512
14       0.880952    0.796524    0.925461
20       0.90507     0.825578    0.963547
28       0.899441    0.86537     0.945946
40       0.889189    0.850294    0.932542
56       0.896552    0.833884    0.913315
75       0.896       0.868144    0.938254
100      0.899083    0.868686    0.943335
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
set label 'Speed-up over bfs on uniform:0.10' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.929 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5928, screen 0.8966
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.23288 : 1862.2]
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
set yrange [0.71251 : 1.5887]
set ytics ('0.8×' 0.8, '1×' 1, '1.2×' 1.2, '1.4×' 1.4)
set label 'board size N' noenhanced at graph 0.5, screen 0.158 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
