# From pivot, which does not replace this file once it is edited: a686c742840fc66f
# To draw the plot again, run: gnuplot time-scatter-0.30.gp
reset
set encoding utf8
set terminal svg size 560,545 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-scatter-0.30.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.406in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.30.pdf'
# set terminal pngcairo size 1120,1090 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.30.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{2.1±0.6}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        15.04       14.4        21.42
7        20.5        19.03       27.86
10       66          65.15       89.64
14       94.16       91.45       97.06
20       235.87      229.93      295.24
28       1040.66     902.71      1098.15
40       1730.19     1629.26     1897.57
56       3041.36     2941.21     3327.2
75       5193.51     4957.86     5852.97
100      8458.22     8337.3      10270.8
END

name2 = 'sweep  N^{1.9±0.2}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        55.31       52.29       82.09
7        96.08       89.84       122.51
10       145.87      142.75      163.14
14       237.03      231.83      248.15
20       449.44      443.96      532.13
28       855.43      828         925.36
40       1560.3      1539.79     1715.52
56       2826.5      2662.05     2937.73
75       6123.77     5507.55     6341.92
100      9612.31     8439.43     10743.2
END

name3 = 'window  N^{2.1±0.5}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        27.49       26.93       29.53
7        43.55       36.34       51.14
10       56.43       56.21       59.68
14       84.02       81.48       97.06
20       217.63      216.34      271.92
28       972.48      884.15      1090.13
40       1639.94     1512.59     1886.77
56       2838.98     2690.15     3212.61
75       4986.46     4683.48     5594.78
100      8408.02     8185.89     9487.42
END

name4 = 'wavefront  N^{2.0±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        146.73      137.91      194.16
7        243.96      195.2       281.04
10       357.71      340.19      364.64
14       552.11      529.66      630.4
20       842.87      827.57      932.49
28       1581.32     1477.92     1697.86
40       2773.75     2650.98     3184.67
56       4886.96     4718.79     5108.23
75       12428.1     12083.7     13874.4
100      21186.1     20748.3     22419.2
END

name5 = 'zero-one  N^{2.1±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        120.74      109.32      183.68
7        304.79      261.68      384.36
10       605.85      565.54      626.57
14       1251.21     1210.15     1288.06
20       2744.12     2482.45     2895.07
28       5551.55     5355.18     6207.28
40       12088.1     11550       13434.4
56       25485.1     22652.8     29651.3
75       46049.4     42898.4     47527.4
100      77924.6     69726.7     88838.2
END

name6 = 'jump  N^{2.5±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        259.38      246.32      358.94
7        565.64      523         654.84
10       1149.18     1126.91     1173.89
14       2545.75     2462.24     2926.65
20       5645.76     5356.27     5848.45
28       12463       11576.9     14857.6
40       37889.3     32826.2     41834.6
56       84798.3     82555.4     89588.6
75       166106      158888      176006
100      292839      282945      307352
END

name7 = 'bidirectional  N^{2.0±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        191.2       185.36      237.17
7        480.76      396.78      581.78
10       924.3       885.72      1043.56
14       2009.02     1961        2150.14
20       4251.83     4186        4275.23
28       8689.17     8394.55     9040.19
40       18270.5     17664.7     19668.2
56       34110.5     32835.8     35583.5
75       61821.7     59726.2     66011.8
100      108347      106324      112525
END

name8 = 'bfs  N^{2.1±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        194.39      176.14      253.3
7        479.94      456.77      639.1
10       1212.79     1161.16     1267.47
14       2656.6      2636.47     2751.62
20       5711.55     5516.38     5978.54
28       11591.2     11295.9     12691
40       24814.4     22923.5     26346.7
56       49863.9     46530.8     53293.5
75       89611.5     86099       95449.9
100      158940      156630      161310
END

name9 = 'bitset  N^{2.1±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        207.25      184.37      253.24
7        596.01      484.33      665.43
10       1292.72     1254.49     1464.93
14       2803.01     2755.61     3043.36
20       5998.22     5940.84     6392.28
28       12249       12063.2     13404.4
40       26731.6     25537.8     27895.4
56       51749.8     50784.9     55354.5
75       94950.9     93074.5     100273
100      169379      166040      180423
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

set label 'Time per board on scatter:0.30' noenhanced at screen 0.021, 0.961 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.921 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3339, screen 0.8844
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [8.4041 : 5.2663e+05]
set ytics ('10 ns' 10, '30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000, '300 µs' 300000)
set label 'board size N' noenhanced at graph 0.5, screen 0.257 center textcolor rgb faint
set label 'time per board' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.199, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.158, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.118, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.096, 0.077, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.096, 0.037, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.575, 0.199, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.575, 0.158, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.575, 0.118, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.575, 0.077
unset output
