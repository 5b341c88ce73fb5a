# From pivot, which does not replace this file once it is edited: 7050377f7eb195a7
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
5        7.72908     6.8711      8.39696
7        16.7988     15.0548     19.2131
10       22.1374     20.1016     23.0342
14       36.5228     32.9305     37.9165
20       35.1282     34.1436     36.5294
28       41.9453     39.335      43.1985
40       20          19.2822     20.5522
56       21.2903     20.6632     22.3353
75       21.6561     15.6851     23.3474
100      22.9448     22.6142     24.774
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        3.62617     3.19217     3.81809
7        6.14955     5.77417     6.35149
10       10.5839     10.1764     10.781
14       14.424      13.3733     14.8716
20       16.5459     15.9892     17.3473
28       19.1667     17.9157     20.4749
40       22.7692     21.311      23.5603
56       24.958      23.8745     26.37
75       20.6061     19.5593     21.9166
100      24.4444     22.9132     27.3242
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        4.60808     3.75217     4.80599
7        11.4553     10.3645     12.0542
10       23.9669     22.5243     24.8794
14       40.8083     40.0185     41.9202
20       40.5325     37.5011     41.9618
28       47.099      46.796      48.6041
40       19.6026     17.8146     20.979
56       22.1642     21.4577     23.1682
75       22.5664     21.6075     24.119
100      23.7009     22.7945     25.7061
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        2.06164     1.66125     2.12529
7        3.9078      3.76584     4.05352
10       6.30435     5.7339      6.52344
14       9.09884     8.83799     9.51306
20       12.9002     12.3895     13.2746
28       16.1027     15.7595     16.5741
40       21.1429     19.9096     21.9176
56       23.4783     22.8657     24.6575
75       14.5923     14.0954     15.3549
100      16.1207     15.7063     17.2204
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.68696     1.63953     1.74351
7        1.92657     1.88605     1.99571
10       2.14815     2.12571     2.21734
14       2.18881     2.11261     2.28766
20       2.20257     2.10872     2.32017
28       2.15289     2.05765     2.26107
40       2.08451     1.97615     2.17574
56       2.10638     1.95058     2.31542
75       2.04        1.93254     2.2374
100      2.09641     1.96167     2.37992
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.700361    0.598693    0.726124
7        0.97695     0.951778    0.985623
10       1.12403     1.09366     1.14105
14       1.1259      1.10303     1.13609
20       1.08903     1.07096     1.1042
28       0.985714    0.956727    1.05225
40       0.721951    0.683614    0.785028
56       0.604273    0.574574    0.622203
75       0.548387    0.527945    0.575045
100      0.553254    0.537912    0.591781
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.06593     1.01481     1.08433
7        1.22444     1.20492     1.26208
10       1.34259     1.30838     1.37097
14       1.34335     1.32364     1.37708
20       1.39511     1.34198     1.42157
28       1.40244     1.36171     1.4452
40       1.42995     1.41096     1.48988
56       1.45232     1.37247     1.56219
75       1.47612     1.37875     1.56317
100      1.48413     1.39147     1.60027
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
5        0.92823     0.860563    0.972848
7        0.951641    0.935913    0.972015
10       0.973154    0.957659    0.985787
14       0.96904     0.946116    0.981394
20       0.971631    0.95154     0.998132
28       0.971831    0.942173    1.00993
40       0.989967    0.92676     1.04244
56       1           0.931499    1.0567
75       0.962264    0.917147    1.01937
100      0.963918    0.933638    1.02619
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
set yrange [0.4196 : 61.154]
set ytics ('0.5×' 0.5, '1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20, '50×' 50)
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
set yrange [0.47341 : 2.6541]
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
