# From pivot, which does not replace this file once it is edited: bb505580f1a5cda5
# To draw the plot again, run: gnuplot speed-up-scatter-0.30.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-scatter-0.30.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.30.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.30.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        3.82812     3.28341     4.27622
7        8.87608     8.36041     9.67408
10       16.4118     14.8407     16.9242
14       22.2368     10.9494     26.1135
20       15.3593     14.3083     16.4183
28       16.6855     15.2511     18.1272
40       19.4611     16.1656     21.2209
56       20.9966     15.536      24.04
75       21.5264     18.5405     23.8864
100      22.6519     15.4394     25.1629
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        2.40786     1.9815      3.10506
7        5.86667     4.83083     6.81025
10       10.6623     9.9746      10.8108
14       13.52       8.49147     15.8437
20       17.2748     13.8565     18.6853
28       17.9612     11.2387     19.5925
40       23.2143     20.2215     24.3262
56       21.8996     17.0259     24.9244
75       21.1538     15.8965     24.3722
100      22.3799     16.9366     25.4188
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        4.47489     3.68118     4.6727
7        9.55039     8.38975     10.831
10       18.0291     13.9155     19.3588
14       27.4797     13.6612     29.973
20       13.6496     6.68302     14.7412
28       13.0973     6.46161     17.8309
40       21.5232     18.4908     23.4976
56       22.9699     18.9749     23.8568
75       23.8095     20.3588     26.3344
100      25.6892     23.6385     26.2747
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.92157     1.62195     2.04878
7        4.24828     4.16007     4.6425
10       6.57143     5.16495     7.17659
14       9.54802     7.53996     10.1058
20       13.6496     12.8841     14.6572
28       16.5363     16.075      17.4753
40       22.2603     20.4379     23.6562
56       22.2182     14.0694     24.7237
75       14.3603     13.2404     15.8353
100      16.5323     14.6765     17.0357
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.73451     1.61514     1.84131
7        2.04651     1.91709     2.24242
10       2.26761     2.19269     2.34249
14       2.25333     2.19456     2.48503
20       2.15562     1.99869     2.35808
28       1.98126     1.87357     2.11392
40       2.04403     1.89091     2.25036
56       1.93354     1.85874     2.16686
75       1.9573      1.85772     2.20227
100      2.19721     1.92235     2.34929
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.550562    0.535903    0.643947
7        1.06024     0.984719    1.16632
10       1.24806     1.16931     1.27281
14       1.2381      1.1796      1.3066
20       1.17981     1.1405      1.26766
28       1.08824     1.01752     1.14802
40       0.796569    0.75289     0.856194
56       0.611       0.579569    0.647759
75       0.56701     0.532759    0.616371
100      0.615616    0.558157    0.622289
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        0.994924    0.960175    1.07964
7        1.28067     1.18314     1.38582
10       1.38793     1.3263      1.4242
14       1.33071     1.21516     1.45694
20       1.33333     1.28998     1.46419
28       1.3578      1.3143      1.44029
40       1.50463     1.42851     1.53449
56       1.42424     1.36791     1.54758
75       1.43979     1.32917     1.56157
100      1.51852     1.42216     1.58633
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
5        0.882883    0.825132    0.906677
7        0.967033    0.930266    1.08927
10       1.00625     0.954025    1.04206
14       0.952113    0.899279    1.05207
20       0.976501    0.907359    1.04271
28       0.942675    0.924872    1.03018
40       1.00309     0.964723    1.04386
56       0.974482    0.930721    1.03979
75       0.956522    0.891278    1.01308
100      1.0049      0.95129     1.03827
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
set label 'Speed-up over bfs on scatter:0.30' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.43185 : 36.977]
set ytics ('0.5×' 0.5, '1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20)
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
set yrange [0.47708 : 2.7751]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5, '2×' 2)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle
unset multiplot
unset output
